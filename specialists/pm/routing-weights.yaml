# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.96
bands:
  - weight: 2.91
    features: >
      w:idea
  - weight: 2.55
    features: >
      w:featur
  - weight: 2.36
    features: >
      terms:1
  - weight: 2.21
    features: >
      w:that+into
  - weight: 1.95
    features: >
      term:requirements?
  - weight: 1.67
    features: >
      term:what_people_ask_for?
  - weight: 1.5
    features: >
      w:presup w:presup+|
  - weight: 1.46
    features: >
      term:scope_and_order+
  - weight: 1.41
    features: >
      act:settle
  - weight: 1.16
    features: >
      act:write>term
  - weight: 1.15
    features: >
      act:settle>other
  - weight: 1.1
    features: >
      w:we+can
  - weight: 1.09
    features: >
      term:scope_and_order w:offer
  - weight: 1.08
    features: >
      w:have w:told
  - weight: 1.07
    features: >
      terms:2
  - weight: 1.05
    features: >
      field:product_planning field:product_planning?
  - weight: 1.0
    features: >
      w:when+it
  - weight: 0.93
    features: >
      w:commen+|
  - weight: 0.92
    features: >
      act:write>requirements
  - weight: 0.91
    features: >
      w:pide
  - weight: 0.87
    features: >
      act:alter>term act:ask>term object:requirements
  - weight: 0.85
    features: >
      w:factur
  - weight: 0.84
    features: >
      term:requirements term:value
  - weight: 0.76
    features: >
      w:what
  - weight: 0.73
    features: >
      w:for+them w:to+offer
  - weight: 0.7
    features: >
      w:define w:ship w:|+define
  - weight: 0.69
    features: >
      w:finish+|
  - weight: 0.67
    features: >
      w:remind w:these
  - weight: 0.66
    features: >
      w:|+here
  - weight: 0.65
    features: >
      w:ticket
  - weight: 0.64
    features: >
      w:invoic
  - weight: 0.62
    features: >
      term:scope_and_order?
  - weight: 0.58
    features: >
      w:entre
  - weight: 0.57
    features: >
      w:amigo w:into
  - weight: 0.55
    features: >
      manner:wish manner:wish? w:approv
  - weight: 0.53
    features: >
      last:settle w:next w:|+what
  - weight: 0.52
    features: >
      act:settle>term w:drop+|
  - weight: 0.51
    features: >
      act:settle>requirements w:have+to w:month w:we
  - weight: 0.49
    features: >
      w:lo+que
  - weight: 0.48
    features: >
      w:|+list
  - weight: 0.47
    features: >
      w:hacemo
  - weight: 0.46
    features: >
      w:primer w:primer+| w:we+build
  - weight: 0.45
    features: >
      w:de+usuari
  - weight: 0.44
    features: >
      w:free
  - weight: 0.43
    features: >
      w:we+ve
  - weight: 0.42
    features: >
      w:1+0 w:mes
  - weight: 0.41
    features: >
      w:for+|
  - weight: 0.4
    features: >
      act:alter>requirements w:finish
  - weight: 0.39
    features: >
      w:que
  - weight: 0.38
    features: >
      w:busine
  - weight: 0.37
    features: >
      longer:20 w:commen w:decide+what w:for+notifi w:thing w:|+decide w:|+turn
  - weight: 0.36
    features: >
      w:escopo w:for+one
  - weight: 0.35
    features: >
      w:week
  - weight: 0.34
    features: >
      act:devise>designs w:este w:portal w:thi+featur w:|+ordena
  - weight: 0.33
    features: >
      w:de+verdad w:verdad
  - weight: 0.32
    features: >
      field:system_structure field:system_structure? w:before w:ordena+por w:should w:tracki w:worth
  - weight: 0.3
    features: >
      act:devise w:from w:paid w:precis w:requir+for
  - weight: 0.29
    features: >
      w:client+| w:define+que w:histor+de w:work+|
  - weight: 0.27
    features: >
      w:decide w:produt w:requis w:what+we w:|+get
  - weight: 0.26
    features: >
      w:differ+thing w:remind+| w:thing+| w:three+differ w:work
  - weight: 0.25
    features: >
      w:pick w:requir w:what+do w:|+should
  - weight: 0.24
    features: >
      act:ask>requirements object:designs term:value? w:ask w:build w:for+it w:most
  - weight: 0.23
    features: >
      manner:unknowns manner:unknowns? w:turn
  - weight: 0.22
    features: >
      term:requirements+ w:ordena w:|+que
  - weight: 0.21
    features: >
      act:ask w:how+much w:progra
  - weight: 0.2
    features: >
      w:from+our w:help+me w:them+| w:usuari+| w:was w:what+| w:write+spec
  - weight: 0.19
    features: >
      w:diz w:do+we w:matter w:matter+| w:|+diz
  - weight: 0.18
    features: >
      w:custom+| w:drop w:not+do w:|+three
  - weight: 0.17
    features: >
      manner:vague+ mood:question w:about w:note w:queda w:si w:|+de
  - weight: 0.16
    features: >
      last:devise w:any w:client w:contro w:has+to w:proble w:questi w:should+we w:|+requir
  - weight: 0.15
    features: >
      act:ask>other w:criter w:histor w:list+what w:must w:sign+| w:their+email w:ve w:we+d
      w:|+before w:|+help w:|+we
  - weight: 0.14
    features: >
      manner:wish+ w:all w:compla w:correo w:escopo+da w:got w:more w:must+not w:que+se w:throug+it
  - weight: 0.13
    features: >
      term:what_people_ask_for w:answer+| w:fit w:invest w:is+thi w:who+can w:|+pull
  - weight: 0.12
    features: >
      act:make>term w:for w:me+what w:price w:say w:sort w:them w:wareho w:|+write
  - weight: 0.11
    features: >
      last:ask w:adding w:at+all w:differ w:down w:em w:mobile w:mobile+app w:refund w:up w:|+solo
  - weight: 0.1
    features: >
      act:write>other w:0+| w:base w:design w:disena w:es w:improv w:packag w:pantal w:pantal+|
      w:quebra w:teste w:two w:usuari w:want w:who w:|+disena
  - weight: 0.09
    features: >
      w:5 w:accept+criter w:common w:criter+for w:del w:get w:help w:here w:includ+| w:make
      w:requis+| w:say+which w:vulner w:what+our w:|+spec w:|+why
  - weight: 0.08
    features: >
      act:write field:analytics field:analytics? field:payments? manner:opinion manner:opinion?
      w:actual w:or w:para w:partne w:screen w:succes
  - weight: 0.07
    features: >
      act:alter>documents field:product_planning+ object:documents w:compar w:expres w:invest+|
      w:metric+for w:much w:review w:scope+| w:that w:what+would w:|+for w:|+who
  - weight: 0.06
    features: >
      manner:vague manner:vague? w:de w:get+it w:it+s w:notifi w:out+how w:put+them w:recurr
      w:reques+from w:some w:tell+me w:time w:versao w:|+make
  - weight: 0.05
    features: >
      field:dependencies? field:user_interfaces w:acresc w:call w:clear w:count w:delive
      w:design+screen w:fail w:fechar w:for+new w:known w:long w:menu w:our+user w:prefer w:prefer+|
      w:que+fica w:rewrit w:screen+| w:should+be w:storie w:take w:up+| w:us+| w:what+it w:when
      w:with+one w:|+rewrit w:|+sort w:|+when
  - weight: 0.04
    features: >
      field:payments field:programming? field:testing+ last:alter last:write longer:6 w:all+|
      w:contin w:d w:four w:how+it w:i w:implem+| w:make+it w:mas w:me+| w:of+our w:our+packag
      w:plano w:plano+de w:produt+| w:quem w:restau w:sign w:teste+| w:them+in w:three w:will
      w:writte w:your w:|+design w:|+never w:|+tell w:|+transl
  - weight: 0.03
    features: >
      act:alter field:localisation field:observability? w:0 w:1 w:answer w:ask+for w:be w:better
      w:could w:do w:do+they w:e w:email w:email+| w:figure+out w:gift w:gift+card w:happen+when
      w:how+we w:in+our w:is w:it w:lo w:mean w:metric w:my w:need+| w:nota+de w:nunca w:one w:pager
      w:proble+| w:projec+| w:requis+de w:senha w:transl w:versio w:which w:why+| w:|+quem w:|+which
  - weight: 0.02
    features: >
      act:mend>term field:mobile last:make w:anyone w:backlo w:calend w:card+| w:deploy w:eu
      w:featur+| w:figure w:forty w:how w:import w:import+| w:in+parall w:is+it w:isso w:mid w:mvp
      w:mvp+| w:need+to w:not+| w:open w:parall w:prd w:priori+backlo w:pull w:reach w:roadma
      w:smalle w:so+that w:spell w:storie+for w:subscr w:team w:tell w:that+would w:they w:troca+|
      w:trocar w:user+storie w:value+| w:what+can w:|+client w:|+como w:|+figure w:|+in w:|+say
  - weight: -0.02
    features: >
      act:examine act:make field:law field:law? last:examine last:prove w:2 w:acceso w:add+test
      w:again w:again+| w:alguma w:altern+to w:anade w:anunci w:aparec w:aplica w:at w:at+our
      w:audit w:author w:away+| w:best+| w:bot w:break w:browse w:by+callin w:c w:cache w:callin
      w:check+whethe w:claim w:classe w:codigo+de w:com+acesso w:comand w:come+out w:como w:compon
      w:config+| w:contri w:correo+| w:corrig w:create w:cria w:csv w:cualqu w:da+para w:de+pedido
      w:deleti w:deveri w:dia w:doc+| w:doe w:done w:down+| w:dump w:duplic w:end+up w:enviro+|
      w:escrev w:exampl w:exchan w:file+name w:find+out w:forma w:formul+de w:geocod w:git w:hacer
      w:handle w:helper+| w:hostil w:if+you w:image w:in+thi w:integr w:it+down w:it+has w:it+to
      w:just+by w:leave w:let w:librer w:load w:log+| w:login+| w:look+at w:make+that w:make+them
      w:messag w:minute w:minute+| w:minuto w:minuto+| w:mira w:mira+que w:mis w:model w:module+|
      w:modulo w:modulo+de w:nested w:nombre w:not+be w:numero w:once w:one+s w:one+time w:onto
      w:other+is w:our+| w:outro w:over w:pago w:paquet w:path+| w:pay w:pdf+| w:pedido+de
      w:pedido+| w:pesqui w:phone+number w:place w:please+| w:plugin w:por+que w:privat w:proxy
      w:proxy+| w:prueba w:public w:publis w:py w:quital+| w:rate w:read+our w:readme w:recomm
      w:redi w:regist w:rename w:reposi w:reposi+| w:resolv w:right w:sale w:salen w:salen+en
      w:same+| w:sent w:server+| w:servic+de w:shell w:since w:somebo w:split w:switch w:sync
      w:take+its w:ten w:ten+| w:that+must w:thing+that w:think w:think+of w:title w:to+cut w:to+it
      w:to+stop w:troubl w:true w:trust w:try w:type w:under w:update w:userna w:valida w:valor
      w:ver w:ver+pedido w:vite w:vite+| w:would+it w:you+re w:you+think w:|+anade w:|+app w:|+build
      w:|+cambia w:|+corrig w:|+cria w:|+da w:|+escrib w:|+fecha w:|+go w:|+just w:|+manual w:|+mira
      w:|+see w:|+si w:|+suppor w:|+that w:|+update w:|+upgrad w:|+with w:|+you
  - weight: -0.03
    features: >
      act:prove longer:12 w:10 w:able w:able+to w:accoun+| w:acesso w:adicio w:alguna w:anothe+|
      w:anybod w:are+not w:are+our w:audito w:audito+de w:away w:back w:be+able w:be+| w:cada
      w:can+not w:case w:clave w:close w:contra w:cron w:de+otro w:depend w:empty w:escrev+teste
      w:explai w:fluxo w:foi w:fortun w:front w:funcio w:guide+| w:her w:hook w:i+m w:just w:leak+|
      w:like w:m w:markdo w:navega w:of+thi w:otro w:out w:out+why w:output w:owner w:path
      w:pdf+librar w:please w:post w:print w:procur w:promis w:promis+| w:push w:que+ya w:queue
      w:read w:reques+| w:reserv w:respon w:retry w:rule w:sai w:salary w:schedu+| w:segura w:sendin
      w:skip w:standa w:start+up w:suppor w:text w:that+we w:to w:used w:vez+| w:what+you w:who+know
      w:whole w:wiki w:|+adicio w:|+are w:|+cuando w:|+explai w:|+give w:|+other w:|+pin w:|+take
      w:|+tem w:|+they w:|+would
  - weight: -0.04
    features: >
      act:ask>documents act:make>documents field:distributed_work? last:describe manner:later
      manner:later? w:after w:archiv w:automa w:backup w:cambia w:can+reach w:come w:conta w:cookie
      w:cover w:custom w:digita w:dime w:else w:en w:exit w:fecha w:folder w:functi w:half w:id
      w:in+here w:inform w:instal w:instea+| w:it+in w:justif w:pagina w:parser+| w:podria w:pricin
      w:protec w:put w:qualqu w:quital w:revisa w:s w:sigue w:six w:size w:state w:step w:swap+|
      w:tag w:they+should w:user+s w:versio+of w:what+doe w:what+s w:whatev w:with+it w:with+test
      w:would w:|+if w:|+justif w:|+no w:|+plan w:|+quital w:|+revisa w:|+someon
  - weight: -0.05
    features: >
      manner:settled manner:settled? w:3 w:adivin w:agains w:api+| w:approa w:becaus+we w:button
      w:calcul w:confir w:cuando w:do+not w:do+you w:doc w:downlo w:enviro w:existe w:field+|
      w:form+| w:formul w:genera w:had w:helper w:http w:look w:module w:nao w:nome w:nome+do
      w:only+| w:otra w:report w:reserv+| w:rotate w:rotate+| w:safe w:se+puede w:sin w:site w:stay
      w:submit w:test+for w:throug+what w:upgrad w:user+| w:wrong+| w:ya w:year+| w:|+look
      w:|+priori w:|+use
  - weight: -0.06
    features: >
      act:compare>term act:describe>documents act:describe>other w:ante w:arquiv w:been w:behavi
      w:best w:can+| w:cost w:de+reserv w:for+our w:for+us w:implem w:is+that w:it+as w:old
      w:out+what w:passwo w:render w:script w:search w:show w:tem w:to+use w:todo w:up+in w:|+check
      w:|+find w:|+is w:|+mail w:|+only
  - weight: -0.07
    features: >
      act:write>checks manner:and_build_it manner:and_build_it? w:anythi w:becaus w:comman w:conseg
      w:contai w:date w:fica w:go+| w:includ w:json w:leak w:matchi w:not w:plan w:python w:relato
      w:relato+| w:send w:task w:task+| w:vez w:way w:what+change w:would+we w:|+break w:|+faz
      w:|+reques w:|+where
  - weight: -0.08
    features: >
      field:cloud_costs? field:privacy w:admin w:altern w:deprec w:end w:enough w:error w:file+|
      w:guarda w:here+| w:lancam w:last w:mail w:number w:our w:out+| w:phone w:really w:server
      w:start w:swap w:url w:using w:what+are w:|+hay w:|+one
  - weight: -0.09
    features: >
      w:addres+| w:ao w:busca w:descar w:everyt w:faz w:format w:mesmo w:month+| w:negati w:now
      w:pin w:run w:saved w:string w:than w:us w:which+is w:you+can w:|+compar w:|+got w:|+refact
      w:|+work
  - weight: -0.1
    features: >
      object:decisions w:4 w:acces w:alread w:check w:curren w:field w:give+me w:log w:manual
      w:option w:sabe w:schedu w:term w:term+| w:thi w:where w:whethe w:|+doe
  - weight: -0.11
    features: >
      field:programming w:caller w:could+go w:guide w:how+to w:implem+it w:our+own w:pueda w:pueden
      w:sem w:test+| w:that+| w:we+re w:we+use w:|+remove
  - weight: -0.12
    features: >
      manner:fault+ w:api w:harden w:instea w:lettin w:list+of w:pedido w:que+lo w:remove w:survey
      w:what+could w:year w:|+could w:|+fix
  - weight: -0.13
    features: >
      act:describe w:addres w:are w:config w:dos w:fix w:it+out w:left w:name+| w:only w:other
      w:saved+search w:search+| w:|+can w:|+docume
  - weight: -0.14
    features: >
      last:compare w:data w:endpoi w:second w:ticket+| w:work+out
  - weight: -0.15
    features: >
      w:bad w:both w:enlace w:escrit w:find w:form w:really+need w:same w:we+put w:wrong
  - weight: -0.16
    features: >
      act:make>checks w:need w:off w:produc
  - weight: -0.17
    features: >
      act:compare>other field:credentials w:descri w:key w:page+| w:pdf w:refact w:token w:use+|
      w:what+to
  - weight: -0.18
    features: >
      field:outside_services w:accoun w:link w:upload
  - weight: -0.19
    features: >
      act:order w:if w:in+| w:quando w:someon w:|+do w:|+se
  - weight: -0.2
    features: >
      w:docume w:row+| w:we+need w:|+it w:|+replac
  - weight: -0.21
    features: >
      act:alter>other field:dependencies field:privacy? w:one+| w:que+solo w:still
  - weight: -0.22
    features: >
      act:examine>term manner:tiny manner:tiny? w:its w:person+|
  - weight: -0.23
    features: >
      manner:tiny+ w:own
  - weight: -0.24
    features: >
      field:credentials? w:intern w:is+there w:no
  - weight: -0.25
    features: >
      w:anothe w:test
  - weight: -0.26
    features: >
      w:parser
  - weight: -0.27
    features: >
      w:login w:puede
  - weight: -0.28
    features: >
      act:make>requirements last:mend
  - weight: -0.29
    features: >
      act:mend field:performance w:in w:see
  - weight: -0.3
    features: >
      w:codigo w:critiq w:spec w:|+critiq
  - weight: -0.31
    features: >
      w:change+| w:|+our w:|+scope
  - weight: -0.32
    features: >
      w:replac
  - weight: -0.33
    features: >
      act:examine>requirements w:re w:scope
  - weight: -0.35
    features: >
      field:testing field:testing?
  - weight: -0.36
    features: >
      w:row
  - weight: -0.37
    features: >
      w:|+add
  - weight: -0.38
    features: >
      act:write>documents
  - weight: -0.4
    features: >
      field:identity
  - weight: -0.41
    features: >
      w:on w:spec+for w:spec+|
  - weight: -0.44
    features: >
      field:identity? object:checks
  - weight: -0.45
    features: >
      manner:fault manner:fault?
  - weight: -0.47
    features: >
      w:add w:name
  - weight: -0.48
    features: >
      w:there
  - weight: -0.49
    features: >
      w:export
  - weight: -0.5
    features: >
      w:with
  - weight: -0.51
    features: >
      term:making_it_definite term:making_it_definite? w:file w:page
  - weight: -0.53
    features: >
      w:solo
  - weight: -0.58
    features: >
      w:go
  - weight: -0.59
    features: >
      field:interfaces_between_programs field:operations
  - weight: -0.63
    features: >
      field:interfaces_between_programs?
  - weight: -0.7
    features: >
      w:change
  - weight: -0.71
    features: >
      w:every
  - weight: -0.72
    features: >
      w:priori
  - weight: -0.77
    features: >
      w:se
  - weight: -0.8
    features: >
      act:compare
  - weight: -0.82
    features: >
      w:person w:you
  - weight: -0.86
    features: >
      field:security field:security?
  - weight: -0.89
    features: >
      w:use
  - weight: -0.94
    features: >
      mood:statement
  - weight: -0.96
    features: >
      field:documentation
  - weight: -1.02
    features: >
      field:performance?
  - weight: -1.14
    features: >
      act:mend>other
  - weight: -1.25
    features: >
      field:documentation?
  - weight: -1.3
    features: >
      field:databases?
