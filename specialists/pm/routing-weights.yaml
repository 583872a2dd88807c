# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.63
bands:
  - weight: 1.95
    features: >
      terms:1
  - weight: 1.68
    features: >
      term:what_people_ask_for?
  - weight: 1.59
    features: >
      term:requirements?
  - weight: 1.43
    features: >
      term:scope_and_order?
  - weight: 1.36
    features: >
      term:scope_and_order+
  - weight: 1.2
    features: >
      field:product_planning field:product_planning?
  - weight: 1.19
    features: >
      w:featur
  - weight: 1.11
    features: >
      term:making_it_definite+
  - weight: 1.06
    features: >
      w:we+can
  - weight: 0.98
    features: >
      act:settle act:settle>other
  - weight: 0.91
    features: >
      object:requirements
  - weight: 0.88
    features: >
      act:write>term
  - weight: 0.84
    features: >
      w:idea
  - weight: 0.73
    features: >
      act:write>requirements w:que
  - weight: 0.69
    features: >
      term:value
  - weight: 0.68
    features: >
      terms:2
  - weight: 0.65
    features: >
      term:making_it_definite term:making_it_definite?
  - weight: 0.63
    features: >
      manner:wish manner:wish? w:that+into
  - weight: 0.62
    features: >
      act:mend>term w:these
  - weight: 0.61
    features: >
      w:we
  - weight: 0.59
    features: >
      w:cobrar w:cobrar+| w:estar
  - weight: 0.58
    features: >
      act:alter>term
  - weight: 0.57
    features: >
      term:requirements w:presup w:presup+|
  - weight: 0.5
    features: >
      act:ask>term act:devise longer:20
  - weight: 0.49
    features: >
      w:have
  - weight: 0.48
    features: >
      w:we+could
  - weight: 0.46
    features: >
      w:achiev w:is+thi
  - weight: 0.44
    features: >
      w:week w:what w:|+list
  - weight: 0.42
    features: >
      w:thing
  - weight: 0.41
    features: >
      w:more w:wish
  - weight: 0.4
    features: >
      w:amigo+| w:entre+amigo w:into w:to+be
  - weight: 0.39
    features: >
      act:alter>requirements w:want
  - weight: 0.38
    features: >
      w:decide w:entreg w:entreg+| w:pide w:when+it
  - weight: 0.37
    features: >
      w:social
  - weight: 0.36
    features: >
      field:system_structure field:system_structure? last:devise w:ship
  - weight: 0.35
    features: >
      act:settle>requirements field:programming? w:them+| w:|+decide
  - weight: 0.34
    features: >
      act:write>other manner:vague manner:vague? w:shape w:|+cada
  - weight: 0.33
    features: >
      term:value? w:commen+| w:entre w:factur w:our+user w:precis w:we+build
  - weight: 0.32
    features: >
      mood:question w:|+que
  - weight: 0.31
    features: >
      act:devise>other w:amigo
  - weight: 0.3
    features: >
      w:approv w:finish+| w:for+it w:for+them w:has+to w:|+what
  - weight: 0.29
    features: >
      w:able w:able+to w:all w:be+able w:define w:list+what w:|+define
  - weight: 0.28
    features: >
      act:make>term w:defini w:defini+| w:from
  - weight: 0.27
    features: >
      w:forum w:forum+| w:them w:|+half w:|+here
  - weight: 0.26
    features: >
      w:ask+| w:what+should
  - weight: 0.25
    features: >
      act:write w:build w:cada w:drop+| w:lo+que w:we+d
  - weight: 0.24
    features: >
      w:be w:hacemo w:offer w:should w:ticket
  - weight: 0.23
    features: >
      act:ask act:ask>other w:d w:for+| w:invoic w:next w:told
  - weight: 0.22
    features: >
      w:did w:have+to w:primer w:primer+| w:thing+we w:which+of w:|+from w:|+get
  - weight: 0.21
    features: >
      w:de+verdad w:do+we w:este w:free w:ordena+por w:to+offer w:verdad w:we+ve w:|+ordena
  - weight: 0.2
    features: >
      act:alter longer:6 manner:later manner:later? w:big w:finish w:some w:to+achiev
  - weight: 0.19
    features: >
      field:localisation term:requirements+ w:achiev+| w:custom+| w:de+usuari w:decide+what w:here
      w:issue w:only+one w:para w:serve w:tiene w:time w:tracki w:user
  - weight: 0.18
    features: >
      last:write w:add+some w:are+we w:before w:commen w:each w:month w:or
  - weight: 0.17
    features: >
      manner:wish+ w:1+0 w:coisa w:compar w:custom w:ordena w:paid
  - weight: 0.16
    features: >
      act:alter>documents w:client+| w:comeca w:define+que w:delive w:for w:never w:real w:time+|
      w:work+|
  - weight: 0.15
    features: >
      manner:vague+ w:ante+de w:busine w:for+notifi w:mis w:one w:querem w:requir w:tipo w:tipo+de
      w:would w:|+querem w:|+turn w:|+write
  - weight: 0.14
    features: >
      act:settle>term field:analytics field:analytics? w:actual w:ask w:constr w:constr+| w:mes
      w:most w:remind w:review w:thi+featur w:thing+|
  - weight: 0.13
    features: >
      field:localisation? last:examine term:scope_and_order w:drop w:for+one w:histor+de w:pick
      w:por w:sort w:use+it w:|+de w:|+take
  - weight: 0.12
    features: >
      w:cada+uno w:from+our w:help+me w:improv w:queda w:requir+for w:should+be w:should+we w:to+do
      w:uno w:ve w:we+actual w:write+it w:|+fecha
  - weight: 0.11
    features: >
      field:product_planning+ w:area w:at w:book w:compar+| w:do+| w:entien w:featur+| w:hand
      w:how+much w:it+would w:like w:matter w:matter+| w:of w:on+one w:onboar w:over w:so+that
      w:take+it w:volunt w:what+we w:what+| w:work
  - weight: 0.1
    features: >
      act:ask>requirements act:examine>other field:payments? w:answer+| w:area+do w:compla w:d+like
      w:day+| w:dejalo w:del w:gift w:help w:it+from w:it+on w:kind w:kind+of w:note w:scope
      w:some+kind w:take w:turn w:two w:what+do w:when w:write+spec w:|+dejalo w:|+help w:|+ship
  - weight: 0.09
    features: >
      w:ante w:club w:import+| w:le w:people w:questi w:rather w:rather+than w:securi w:sign+|
      w:so+we w:their+email w:usuari+| w:was w:|+requir
  - weight: 0.08
    features: >
      field:outside_services? w:adding w:algum w:api+| w:correo w:fecha w:first w:get w:histor
      w:i+have w:not+do w:self+servic w:some+sort w:they+d w:up+to w:up+| w:will w:worth w:|+before
      w:|+pull w:|+should
  - weight: 0.07
    features: >
      last:alter manner:and_build_it manner:and_build_it? w:approv+| w:criter w:detail w:fail
      w:gift+card w:half w:if w:make+it w:portal w:progra w:quebra w:relato w:relato+| w:settle
      w:that w:there+| w:they w:to+run w:wareho w:what+are w:|+como w:|+constr w:|+scope w:|+transl
  - weight: 0.06
    features: >
      w:base w:card+| w:count w:day w:down w:email w:escopo w:fit w:goe+in w:how+it w:list w:long
      w:metric+for w:must+not w:my w:partne w:proble w:produt w:refund w:requis w:self w:succes
      w:transl w:up w:usuari w:window w:|+descri w:|+nothin w:|+when
  - weight: 0.05
    features: >
      act:devise>designs field:payments field:user_interfaces w:answer w:call w:clear w:diz w:em
      w:first+versio w:for+new w:keep w:much w:nos w:notifi w:price w:pull w:quote w:rewrit w:rule
      w:sign w:tell w:thi w:who+can w:would+be w:writte w:|+diz w:|+rewrit w:|+sort
  - weight: 0.04
    features: >
      act:devise>decisions field:mobile? field:observability? w:0+| w:accept+criter w:api w:at+all
      w:back+| w:can+be w:coming w:criter+for w:de w:design w:differ w:email+| w:get+it w:go+with
      w:have+not w:includ+| w:is+printe w:it+s w:line w:make w:mas w:metric w:nova w:out+how
      w:page+| w:pesqui w:princi w:put+them w:reques+from w:requis+| w:return w:rule+| w:s+out w:so
      w:staff w:though w:to+keep w:what+our w:|+are w:|+design w:|+make w:|+never w:|+which w:|+why
  - weight: 0.03
    features: >
      last:make w:al w:all+| w:base+de w:code w:contra w:crash w:cuenta+| w:dado w:dato w:de+dato
      w:design+it w:differ+thing w:do w:do+client w:escopo+da w:esta w:import w:in+our w:manage
      w:manage+| w:nada w:new w:nossa w:parent w:pedir w:pessoa w:prefer w:prefer+| w:pull+reques
      w:remind+| w:say+which w:subscr w:themse w:three+differ w:to+| w:what+doe w:which w:with+cost
      w:with+one w:write w:|+custom w:|+review w:|+we
  - weight: 0.02
    features: >
      field:cloud_costs? field:law field:law? w:1 w:anyone w:aparec w:back w:backlo w:billin
      w:build+to w:contro w:crash+on w:criter+de w:dato+| w:de+base w:error+| w:faz w:forty w:good
      w:got w:here+| w:implem+| w:in+it w:label w:me+what w:mean w:mean+| w:not+| w:nota+de w:nothin
      w:notifi+| w:online w:out+for w:pela w:printe w:printe+| w:priori+backlo w:proces w:quai
      w:releas+| w:report w:scope+| w:servic+return w:set w:sharin w:storie w:suppos w:suppos+to
      w:their w:them+in w:to+one w:troca+| w:versio+| w:what+s w:what+that w:who w:|+delive w:|+quai
      w:|+say w:|+set w:|+three w:|+you
  - weight: -0.02
    features: >
      act:examine act:mend>documents field:credentials+ field:games?
      field:interfaces_between_programs+ field:localisation+ manner:irreversible
      manner:irreversible? term:what_people_ask_for w:1+4 w:10+| w:accoun+is w:again w:algo w:alguma
      w:allowe w:anythi+in w:anythi+| w:aplica w:are+our w:arregl w:badge w:badge+| w:below w:best+|
      w:bot w:box w:branch w:build+| w:bun w:by+callin w:by+hand w:callin w:can+charge w:can+see
      w:can+we w:carry+on w:changi w:checki w:codigo+| w:com+acesso w:comand w:come+out w:comman+|
      w:como w:como+funcio w:compan w:compon+in w:config+| w:contin w:contri w:csv w:danger w:databa
      w:date w:debug w:delete+| w:depend w:descon w:descon+| w:device w:dime w:direcc w:do+arquiv
      w:doc w:dropdo w:duplic w:edit w:en+regist w:entire w:entrar w:entrar+| w:enviro+| w:error
      w:exchan w:expiry w:export+| w:feed w:file+name w:first+one w:fix+| w:foi+descon w:for+our
      w:four+digit w:front w:hand+| w:header w:helper+| w:hold w:http+| w:i+only w:in+code w:in+one
      w:in+| w:integr w:invite w:it+at w:it+down w:it+has w:it+up w:just w:just+by w:keep+workin
      w:limit w:listen w:login+| w:look+at w:machin w:machin+| w:make+that w:make+them w:messag
      w:millio w:mira w:mira+que w:more+than w:move+it w:mundo w:nao w:nombre+de w:nosso w:not+be
      w:nothin+| w:number w:of+our w:off+| w:on+badge w:on+with w:one+s w:one+shop w:one+still
      w:only+want w:openin w:our+token w:output w:outro w:padrao w:padrao+do w:page+for w:page+size
      w:pasar w:pasar+| w:passo w:passo+passo w:passwo+| w:path w:phone+number w:plain w:poder
      w:pointe w:pon w:ponla w:por+que w:post+| w:produc+| w:public w:puede+entrar w:push w:que+no
      w:quem w:quital w:readme w:redi w:regist w:rememb w:rename w:reserv+| w:respon w:rest w:retrie
      w:retry w:risky w:salen+en w:see w:sendin w:server+| w:servic+de w:shared w:shell
      w:should+only w:since w:somebo w:source w:split w:start w:start+up w:stay w:summar w:tab w:tag
      w:talk w:tem w:teste w:text w:there+anythi w:there+s w:they+should w:thi+| w:thing+that
      w:throug w:title w:to w:to+it w:to+stop w:to+talk w:todo+mundo w:troubl w:typed w:typed+|
      w:use+someth w:used+| w:userna w:valor+padrao w:verify w:vite w:vite+| w:we+do w:we+lose
      w:we+print w:we+run w:we+should w:well w:whatev w:when+i w:with+it w:withou w:word w:workin
      w:workin+after w:write+one w:|+actual w:|+anyone w:|+arregl w:|+cambia w:|+carry w:|+code
      w:|+coloca w:|+compar w:|+cookie w:|+go w:|+import w:|+includ w:|+leave w:|+mira w:|+point
      w:|+pon w:|+ponla w:|+quital w:|+read w:|+see w:|+stop w:|+switch w:|+thing w:|+upgrad
  - weight: -0.03
    features: >
      act:describe>other act:make>other field:mobile field:search_engines field:search_engines?
      last:ask object:documents w:10 w:2+| w:4+| w:about w:acceso w:acesso w:agains w:anunci
      w:anybod w:anythi w:archiv w:at+3 w:audit w:author w:bundle w:c w:cambia w:can+reach
      w:can+they w:cancel w:carry w:case w:charge w:check+whethe w:claim w:clave w:closed w:code+|
      w:codigo+de w:coloca w:compon w:conta w:correo+| w:corrig+| w:create w:cut w:defaul w:deleti
      w:deleti+thing w:dia w:digit w:endpoi+| w:enviro w:escape w:escrib w:everyb w:exampl+|
      w:existe w:exit w:expire w:first+| w:fix+it w:foi w:for+people w:form w:formul w:full w:give
      w:guide+| w:helper w:if+they w:is+it w:is+on w:it+to w:it+work w:leave w:loja w:look w:manual
      w:minu w:minuto w:minuto+| w:module+| w:no w:nombre w:none w:none+| w:numero w:other+is
      w:out+of w:out+why w:owner w:pagina w:parser+| w:pay w:paymen w:people+who w:please w:please+|
      w:pressi w:print w:privat w:publis w:qualqu w:que+se w:que+ya w:reserv w:resolv w:sai w:salen
      w:same+| w:sent w:sessio w:shop w:site w:size w:standa w:state w:switch w:take+its w:task+|
      w:that+must w:their+own w:to+cut w:to+know w:to+render w:try w:type w:up+on w:update w:used
      w:valor w:vez+| w:whoeve w:|+cuando w:|+escrib w:|+move w:|+other w:|+pressi w:|+that w:|+they
      w:|+update w:|+whoeve
  - weight: -0.04
    features: >
      act:prove>other field:privacy last:prove manner:sweeping manner:sweeping? manner:unknowns
      manner:unknowns? w:alguie w:altern+to w:best w:break w:browse w:button w:can+not w:come w:con
      w:corrig w:cover w:delete w:deveri w:digita w:do+not w:door w:fica w:file+it w:for+us w:form+|
      w:fortun w:four w:genera w:guest w:handle w:hay w:host w:how w:i+m w:in+here w:includ w:it+as
      w:leak+| w:link+| w:m w:mail w:markdo w:model w:month+| w:nested w:of+thi w:once w:only+|
      w:option w:packag w:paying w:pdf+librar w:petici w:plan w:post w:protec w:queue w:reach w:repo
      w:s+email w:safe w:schedu+| w:skip w:suppor w:test+for w:that+we w:think w:think+of
      w:throug+what w:up+in w:upgrad w:versio w:versio+of w:way w:which+file w:wiki w:with+test
      w:worked w:would+it w:would+you w:ya w:you+think w:|+add w:|+break w:|+corrig w:|+es w:|+give
      w:|+look w:|+mail w:|+pin w:|+refact w:|+server w:|+would
  - weight: -0.05
    features: >
      act:ask>documents field:testing+ manner:settled manner:settled? manner:upheaval
      manner:upheaval? w:2 w:addres+| w:anothe+| w:ao w:app+| w:arquiv w:audito w:audito+de
      w:backup+| w:becaus+we w:by w:calcul w:conexi w:cookie w:cron w:de+conexi w:else+| w:exampl
      w:explai w:fuga w:fuga+de w:git w:guarda w:hay+fuga w:hook w:i+do w:if+you w:inform w:is
      w:json w:know w:lancam w:mesmo w:module w:move w:nome w:nome+do w:not w:not+trust w:open+|
      w:phone w:plugin w:proxy w:proxy+| w:rate w:recurr w:right w:segura w:string w:task w:that+|
      w:thi+app w:user+s w:vez w:want+to w:who+know w:with w:wrong+| w:|+check w:|+explai w:|+someon
      w:|+use
  - weight: -0.06
    features: >
      act:prove field:observability w:3 w:adivin w:any w:approa w:be+| w:confir w:conseg w:endpoi
      w:enough w:file+| w:give+me w:guide w:hostil w:instal w:log w:me w:otra w:passwo w:pricin
      w:promis+| w:python w:quanti w:read w:rotate w:rotate+| w:s w:salary w:saved w:se+puede
      w:search w:show w:submit w:us w:user+| w:you+re w:|+docume w:|+find w:|+plan
  - weight: -0.07
    features: >
      field:databases w:admin w:away+| w:becaus w:callba w:caller w:client w:close w:comman
      w:como+se w:config w:contai w:descar w:do+you w:dos w:format w:functi w:had w:http w:implem+it
      w:lettin w:matchi w:off w:one+| w:our w:saved+search w:scope+it w:script w:sem w:send w:sin
      w:step w:term w:term+| w:trust w:what+you w:would+we w:wrong w:|+faz w:|+how w:|+i w:|+with
  - weight: -0.08
    features: >
      act:make>documents w:addres w:altern w:app w:are w:away w:backup w:can+| w:could w:done
      w:downlo w:else w:end+up w:field+| w:her w:last w:out+| w:pdf w:pin w:quando w:re w:schedu
      w:test+| w:there w:ticket+| w:url w:us+| w:we+need w:we+re w:what+change w:which+is w:|+solo
  - weight: -0.09
    features: >
      act:describe last:mend w:acces w:data w:en w:implem w:instea+| w:justif w:leak w:login
      w:negati w:other w:pueda w:pueden w:que+lo w:remove w:render w:say w:search+| w:server
      w:someth w:spec+for w:survey w:swap+| w:upload w:|+if w:|+justif w:|+remove
  - weight: -0.1
    features: >
      act:describe>documents act:write>checks w:4 w:alread w:averig w:check w:emplea w:everyt
      w:it+should w:name+| w:need+to w:now w:old w:que+podria w:refact w:row+| w:sabe w:test w:using
      w:|+doe w:|+hay w:|+work
  - weight: -0.11
    features: >
      field:distributed_work manner:tiny+ w:accoun w:been w:cuando w:de+otro w:enlace w:escrit
      w:field w:fix w:forma w:it+out w:otro w:our+own w:put w:work+out w:year+| w:|+fix w:|+one
      w:|+reques
  - weight: -0.12
    features: >
      field:operations? w:after w:curren w:how+to w:is+that w:pedido+de w:reques w:solo w:swap
      w:use+| w:ver w:ver+pedido w:you+can w:|+could w:|+only w:|+replac w:|+where
  - weight: -0.13
    features: >
      act:make>checks w:bad w:deprec w:docume w:harden w:list+of w:on w:same w:spec+| w:token
      w:we+use
  - weight: -0.14
    features: >
      w:alguna w:end w:of+what w:out w:row w:second w:someon w:to+use w:where w:|+can
  - weight: -0.15
    features: >
      longer:12 w:codigo w:employ w:find+out w:it+| w:need w:promis w:stop
  - weight: -0.16
    features: >
      act:compare>term act:make field:credentials field:distributed_work?
      field:interfaces_between_programs w:before+we w:instea w:key w:link w:person+| w:really
      w:we+stop w:|+se
  - weight: -0.17
    features: >
      act:mend object:decisions w:its w:left w:que+solo w:replac w:still w:we+put
  - weight: -0.18
    features: >
      w:intern w:puede w:year w:|+spec
  - weight: -0.19
    features: >
      field:dependencies w:anothe w:go+| w:out+what w:own w:parser w:what+to w:you
  - weight: -0.2
    features: >
      w:change w:export w:follow w:inclus w:one+short w:stop+one w:use
  - weight: -0.21
    features: >
      manner:fault+ w:change+| w:|+got
  - weight: -0.22
    features: >
      act:alter>other act:examine>requirements field:outside_services field:user_interfaces?
      w:could+go w:really+need
  - weight: -0.23
    features: >
      w:critiq w:is+there w:short+| w:|+critiq w:|+it w:|+our
  - weight: -0.24
    features: >
      w:pedido w:podria
  - weight: -0.25
    features: >
      act:make>requirements act:mend>other w:every w:priori w:spec
  - weight: -0.26
    features: >
      act:order field:credentials? w:both w:what+could
  - weight: -0.27
    features: >
      field:dependencies? w:short
  - weight: -0.3
    features: >
      field:privacy? w:name
  - weight: -0.32
    features: >
      field:interfaces_between_programs? w:se
  - weight: -0.34
    features: >
      w:file w:find w:|+do
  - weight: -0.35
    features: >
      act:examine>term manner:tiny manner:tiny?
  - weight: -0.39
    features: >
      w:in
  - weight: -0.4
    features: >
      manner:fault manner:fault?
  - weight: -0.42
    features: >
      act:write>documents w:go
  - weight: -0.44
    features: >
      field:programming
  - weight: -0.46
    features: >
      w:person
  - weight: -0.48
    features: >
      act:compare>other field:performance
  - weight: -0.51
    features: >
      field:testing field:testing?
  - weight: -0.54
    features: >
      field:identity
  - weight: -0.6
    features: >
      last:compare
  - weight: -0.61
    features: >
      field:operations
  - weight: -0.63
    features: >
      object:checks
  - weight: -0.78
    features: >
      field:identity?
  - weight: -0.79
    features: >
      mood:statement
  - weight: -0.82
    features: >
      field:security field:security?
  - weight: -0.83
    features: >
      field:documentation
  - weight: -0.88
    features: >
      last:settle
  - weight: -0.95
    features: >
      act:compare
  - weight: -0.99
    features: >
      field:databases?
  - weight: -1.04
    features: >
      field:documentation?
  - weight: -1.35
    features: >
      field:performance?
