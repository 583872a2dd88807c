# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.27
bands:
  - weight: 3.48
    features: >
      field:accessibility?
  - weight: 2.9
    features: >
      term:people_struggling
  - weight: 2.28
    features: >
      field:accessibility
  - weight: 2.05
    features: >
      w:screen
  - weight: 1.76
    features: >
      object:designs
  - weight: 1.68
    features: >
      terms:2
  - weight: 1.55
    features: >
      w:botone
  - weight: 1.47
    features: >
      field:user_interfaces terms:1
  - weight: 1.44
    features: >
      term:screens_and_controls?
  - weight: 1.43
    features: >
      act:devise>designs
  - weight: 1.4
    features: >
      w:access
  - weight: 1.39
    features: >
      act:devise
  - weight: 1.37
    features: >
      w:cadast
  - weight: 1.36
    features: >
      w:better
  - weight: 1.35
    features: >
      act:ask>designs
  - weight: 1.3
    features: >
      w:tela w:ten+second
  - weight: 1.17
    features: >
      term:flows_and_states?
  - weight: 1.11
    features: >
      w:gente w:|+pessoa
  - weight: 1.09
    features: >
      w:throug+it
  - weight: 1.06
    features: >
      w:tela+|
  - weight: 1.04
    features: >
      w:people+will
  - weight: 1.03
    features: >
      w:filter
  - weight: 1.02
    features: >
      w:label
  - weight: 1.01
    features: >
      act:make>term
  - weight: 1.0
    features: >
      w:improv w:|+improv
  - weight: 0.99
    features: >
      w:people
  - weight: 0.98
    features: >
      field:user_interfaces?
  - weight: 0.94
    features: >
      w:idea w:screen+|
  - weight: 0.92
    features: >
      term:how_it_looks
  - weight: 0.91
    features: >
      w:item+|
  - weight: 0.88
    features: >
      w:|+nadie
  - weight: 0.87
    features: >
      w:forma+de
  - weight: 0.85
    features: >
      w:paso+de w:tap
  - weight: 0.84
    features: >
      w:|+code
  - weight: 0.81
    features: >
      w:gente+no w:|+gente
  - weight: 0.8
    features: >
      w:pessoa
  - weight: 0.79
    features: >
      w:slot
  - weight: 0.75
    features: >
      term:people_struggling? w:new+user
  - weight: 0.74
    features: >
      w:rework w:|+rework
  - weight: 0.73
    features: >
      act:devise>term
  - weight: 0.7
    features: >
      w:view+for
  - weight: 0.69
    features: >
      w:redesi w:|+redesi
  - weight: 0.68
    features: >
      w:lose
  - weight: 0.67
    features: >
      w:pantal+|
  - weight: 0.65
    features: >
      w:how+should
  - weight: 0.64
    features: >
      w:checko w:|+design
  - weight: 0.63
    features: >
      act:devise>other w:people+see w:propon w:|+propon
  - weight: 0.62
    features: >
      act:make>designs
  - weight: 0.61
    features: >
      w:button w:nadie
  - weight: 0.59
    features: >
      w:go+| w:paso w:proble+|
  - weight: 0.58
    features: >
      w:common w:look+|
  - weight: 0.57
    features: >
      w:dialog
  - weight: 0.56
    features: >
      w:centre w:centre+| w:eviden+|
  - weight: 0.55
    features: >
      term:flows_and_states
  - weight: 0.54
    features: >
      w:out+what w:pantal
  - weight: 0.53
    features: >
      act:settle act:settle>other w:wirefr
  - weight: 0.52
    features: >
      w:behave w:pick+|
  - weight: 0.51
    features: >
      term:people_struggling+ w:featur+| w:glance
  - weight: 0.5
    features: >
      w:toda
  - weight: 0.49
    features: >
      w:know+what w:three+differ w:usabil w:what+s
  - weight: 0.48
    features: >
      w:normal w:proble
  - weight: 0.47
    features: >
      w:commit w:transa w:user
  - weight: 0.46
    features: >
      w:item w:red w:where
  - weight: 0.45
    features: >
      w:sync w:what w:what+should w:what+to
  - weight: 0.44
    features: >
      w:clear w:design+| w:forma w:our+user
  - weight: 0.43
    features: >
      w:flow+| w:|+wirefr
  - weight: 0.42
    features: >
      field:databases?
  - weight: 0.41
    features: >
      w:compra w:eviden
  - weight: 0.4
    features: >
      w:idea+| w:page+|
  - weight: 0.39
    features: >
      w:cancel w:see+first
  - weight: 0.38
    features: >
      w:aponta+proble w:design w:look w:they+see w:|+aponta w:|+filter
  - weight: 0.37
    features: >
      w:in+editor w:mejora w:view w:|+mejora
  - weight: 0.36
    features: >
      w:did w:losing w:step+|
  - weight: 0.35
    features: >
      w:me+where w:submit+|
  - weight: 0.34
    features: >
      term:screens_and_controls
  - weight: 0.33
    features: >
      term:what_it_says? w:feel
  - weight: 0.32
    features: >
      act:write>checks field:user_interfaces+ w:anadir
  - weight: 0.31
    features: >
      manner:vague+ w:app w:cashie w:delete w:expens+| w:it+take w:seven w:to+log w:|+cashie
  - weight: 0.3
    features: >
      w:down+to
  - weight: 0.29
    features: >
      act:alter>term w:blank w:differ w:on+phone w:propos w:statu w:|+let w:|+nobody w:|+propos
  - weight: 0.28
    features: >
      field:programming? w:is+wall w:should w:state+| w:wall+of w:|+long w:|+people
  - weight: 0.27
    features: >
      w:cancel+| w:grey w:so+they w:|+show
  - weight: 0.26
    features: >
      w:form+is w:number+| w:opinio+| w:stop+| w:ten
  - weight: 0.25
    features: >
      manner:and_build_it manner:and_build_it? w:api w:api+| w:aponta w:da w:good+| w:just+your
      w:pickin w:should+pickin w:tester
  - weight: 0.24
    features: >
      w:close+it w:editor+| w:everyt+| w:pick w:|+how
  - weight: 0.23
    features: >
      w:de+inicio w:first w:inicio w:inicio+| w:wrong
  - weight: 0.22
    features: >
      term:how_it_looks? w:aplica+| w:not+work w:search w:simpli w:work+out w:|+my w:|+simpli
  - weight: 0.21
    features: >
      last:settle w:nobody w:para+isso w:spacin w:spacin+| w:walk+throug w:way+to w:would+|
      w:|+spacin
  - weight: 0.2
    features: >
      object:findings term:how_it_looks+ w:expens w:mejor w:requir w:sabe w:|+build
  - weight: 0.19
    features: >
      act:ask>term w:test+for w:|+new w:|+tela w:|+walk
  - weight: 0.18
    features: >
      w:coding+| w:field w:for+new w:grown w:how w:modo w:wall w:when+they
  - weight: 0.17
    features: >
      w:de+pantal w:draft w:featur w:lista+vazia w:no+se w:opinio w:usabil+| w:|+make
  - weight: 0.16
    features: >
      w:aplica w:dashbo w:dashbo+| w:differ+way w:need+to w:redise w:so+that w:them+| w:will w:word
      w:|+close w:|+from w:|+redise w:|+suppor
  - weight: 0.15
    features: >
      act:make field:product_planning field:product_planning? manner:vague manner:vague?
      object:documents w:editor w:integr w:lista w:movil w:movil+| w:out+how w:phone+| w:she
      w:|+give w:|+our w:|+requir
  - weight: 0.14
    features: >
      field:dependencies w:delive w:down+| w:implem+it w:plan+| w:primar w:see w:tell w:that+|
      w:to+add w:|+decide
  - weight: 0.13
    features: >
      w:adicio w:altern+| w:archiv+| w:at+glance w:audit w:basket w:basket+| w:build w:can+tell w:ci
      w:estado w:hidden w:make w:number w:on+small w:pagina+de w:que+se w:small+screen w:to
      w:|+adicio w:|+look
  - weight: 0.12
    features: >
      manner:opinion manner:opinion? w:around w:ci+| w:custom+say w:depend w:notifi w:requir+| w:so
      w:that w:walk
  - weight: 0.11
    features: >
      w:audit+| w:down w:fresh w:happen w:mode w:mode+| w:onboar w:prueba w:serve w:state w:too
      w:vazia w:were
  - weight: 0.1
    features: >
      act:make>documents w:coding w:decide w:demai w:for w:give w:give+them w:melhor w:my w:nos
      w:only+by w:primei w:to+one w:way w:work w:writte w:|+search w:|+you
  - weight: 0.09
    features: >
      act:settle>requirements field:distributed_work? term:screens_and_controls+ w:add w:at+thi
      w:can+read w:confir+| w:de+confir w:find+| w:good w:her w:home w:is+shown w:it+down w:json
      w:read+our w:report+page w:run w:shoppe w:site w:they w:todo w:under+ten w:|+com w:|+so
  - weight: 0.08
    features: >
      field:operations+ field:performance? last:make w:are w:are+too w:browse+test w:choose w:click
      w:com w:compro w:entien w:entien+| w:error+messag w:falla+| w:is+off w:now+| w:overla
      w:people+can w:result w:se+entien w:second+| w:son w:text w:them w:vece w:|+half w:|+state
      w:|+work
  - weight: 0.07
    features: >
      longer:20 manner:wish manner:wish? mood:question w:ask w:celula+| w:contra+| w:dime+que
      w:failed w:instal w:person w:pull+reques w:que+falla w:should+we w:step w:tela+de w:they+can
      w:tiny w:what+people w:|+en w:|+there w:|+user
  - weight: 0.06
    features: >
      w:ask+for w:blind w:compar w:deixa w:drop w:error w:fit w:for+api w:green w:import
      w:integr+test w:loadin w:local w:long w:need w:on+tablet w:out+| w:para w:para+quem w:proper+|
      w:pull w:python w:que+| w:shift w:shown w:tablet w:tre w:usabil+do w:your w:|+add w:|+de
      w:|+deixa w:|+drop w:|+hay w:|+help w:|+implem w:|+other w:|+they w:|+which
  - weight: 0.05
    features: >
      act:examine>other field:distributed_work field:mobile? w:after w:alguma w:c w:can+still
      w:damage w:de+pedido w:diagno w:draw w:e w:falla w:in+ci w:it+as w:log w:login+| w:merge
      w:modulo w:modulo+de w:nao+tem w:newcom w:none w:old w:reorga+| w:right w:round w:show
      w:submit w:that+down w:|+descri w:|+error w:|+pull w:|+take
  - weight: 0.04
    features: >
      act:make>other field:testing field:testing? manner:irreversible manner:irreversible? w:after+i
      w:amenaz w:build+| w:bun w:connec w:conseg w:could w:cuenta w:de+pago w:email+to w:en w:form
      w:go w:has+old w:it+| w:listin w:lock w:mundo w:nos+| w:one+s w:other+is w:pago w:pago+|
      w:para+nos w:part w:pedido+| w:proper w:respon+| w:result+| w:sale w:second w:self
      w:servic+return w:still w:texto w:throug w:todo+mundo w:under w:where+should w:where+would
      w:while w:whoeve w:|+colour w:|+mail w:|+sort w:|+whoeve
  - weight: 0.03
    features: >
      act:examine last:examine terms:3 w:abre w:album+| w:along w:apart w:apart+| w:app+| w:becaus
      w:betwee w:bookin w:calend w:close w:conta w:deploy w:disena+pantal w:e+melhor w:eleven
      w:empty w:field+| w:footer w:going+from w:hand w:i+can w:just w:know w:label+| w:let w:mail+|
      w:move w:now w:one+| w:open w:our w:plain w:privat w:render+| w:s w:saved w:say+why w:spread
      w:still+get w:suppor w:there+are w:unit w:unit+test w:up+to w:was w:|+dime w:|+use
  - weight: 0.02
    features: >
      manner:fault+ w:access+| w:anade w:assess w:assess+| w:becaus+we w:carrin w:code w:con+su
      w:define w:deve w:dime w:domain w:domain+| w:edit w:em w:emplea w:enough w:every+second
      w:everyt w:first+| w:five w:four w:give+me w:gps w:happen+when w:has+no w:have+no w:hay w:help
      w:in+our w:invita w:is+still w:it+into w:link+in w:mail w:make+them w:me+your w:memori
      w:memori+| w:new w:of+every w:of+them w:pela w:por+que w:pricin w:propoe w:reorga w:respon
      w:review+of w:scope w:second+step w:some w:someth w:stop w:their w:thing w:three w:to+old
      w:upload w:use+| w:with+it w:workin w:yaml w:|+actual w:|+anade w:|+change w:|+defaul
      w:|+define w:|+in w:|+leave w:|+melhor w:|+propoe w:|+qual w:|+reorga w:|+script w:|+what
  - weight: -0.02
    features: >
      act:describe>term act:examine>decisions act:mend>term act:settle>decisions field:databases+
      field:localisation field:payments w:2 w:3 w:4 w:abrir w:aceite w:addres+| w:admin+page w:ahora
      w:al+cerrar w:alguie w:ante w:antigo+contin w:anybod w:aparec w:are+our w:argume w:arregl w:at
      w:automa w:away w:back w:backgr w:be+| w:big w:billin w:both+| w:caller w:can w:can+not
      w:can+they w:cerrar w:change+defaul w:chat w:check+whethe w:checki w:close+tab w:closed
      w:codigo+| w:comman w:commun w:compar+| w:comput w:config w:corrig+| w:covera+on w:crash+on
      w:cut w:dado w:day+| w:de+mapa w:deberi w:decide+| w:descue+| w:deveri w:diff w:direcc
      w:direto w:diz w:do+it w:doe+it w:donde w:dot w:dot+| w:each+other w:editin w:end+from
      w:enlace w:entire w:entreg w:escrit w:estao w:explai w:explic w:export w:fase w:faz w:fecha
      w:findin w:for+error w:for+small w:frame w:get w:goe w:got w:handle w:helper w:if+you
      w:in+code w:inform w:inside w:intern+| w:is+on w:it+in w:key+| w:known w:librer w:like
      w:limite w:list+of w:listen w:logic w:lookup w:mai w:mapa w:memory w:messag+| w:moment
      w:moving w:na w:nao w:negati w:networ w:newlin w:next+year w:node w:nome w:nome+do w:none+|
      w:not w:nothin w:nothin+to w:numero w:only+| w:option+| w:out w:outro w:page+are w:parte
      w:paymen w:people+keep w:plan+for w:por+fase w:printe w:progre w:projet+| w:proyec w:qual
      w:qualqu w:que w:quebra w:query w:questi w:quote w:raise w:rate w:reader w:recurr+event w:redi
      w:redond w:reescr w:remove+them w:repo w:resear+how w:reserv+| w:resolv+| w:retry w:s+messag
      w:safe w:say w:securi w:sendin w:ser w:servid w:settin+| w:share w:show+it w:signed w:site+|
      w:skippe w:skippe+| w:someon+else w:sql w:store w:strate w:svelte w:test+| w:that+they
      w:them+from w:them+on w:them+throug w:they+ll w:thi+spec w:thi+| w:thing+that w:thirty
      w:thread w:throug+what w:time+| w:to+do w:to+servic w:togeth+| w:trim w:trim+it w:tudo
      w:turn+it w:twice w:typo w:typo+in w:unknow w:valor w:vario w:vazia+| w:visibl w:visito
      w:way+we w:we+call w:we+use w:webhoo w:what+can w:what+could w:what+happen w:when w:when+there
      w:when+two w:which w:who+can w:worker+| w:workin+| w:you+in w:you+think w:|+ahora w:|+al
      w:|+arregl w:|+break w:|+cambia w:|+delete w:|+diz w:|+explai w:|+explic w:|+file w:|+got
      w:|+guest w:|+or w:|+pagina w:|+por w:|+print w:|+put w:|+raise w:|+rename w:|+resolv
      w:|+server w:|+should w:|+suite w:|+swap w:|+switch w:|+trim
  - weight: -0.03
    features: >
      act:mend>documents act:order field:documentation? last:compare manner:tiny+ w:acces w:accoun+|
      w:add+missin w:add+test w:anythi+| w:ao w:are+not w:arquit w:atra w:back+end w:banco w:banner
      w:base w:base+de w:before+we w:built w:cachin w:cada w:cambio w:caso w:charge w:check
      w:checko+| w:client+| w:collab w:coloca w:column w:con w:cope w:cost w:criter w:de+dato
      w:descue w:direcc+| w:do+you w:doe+not w:email w:exampl w:fail+| w:flag w:folder+| w:for+thi
      w:for+us w:from w:give+it w:go+with w:guest w:guide w:hang w:hold w:holdin w:hook w:i+do
      w:i+ve w:in+file w:input w:interf w:invali w:is w:is+empty w:it w:it+time w:job w:keep+workin
      w:leak w:line+| w:link w:load w:look+at w:manual w:markdo w:micros w:missin w:mock w:model+for
      w:no w:nombre w:on+every w:on+with w:one+databa w:one+per w:openin w:order w:organi w:our+own
      w:overni w:overni+| w:page+on w:page+size w:page+that w:pas w:people+use w:pixel w:point+out
      w:precis w:profil w:projet w:proxy w:proxy+| w:puede+entrar w:quando w:readab w:readab+by
      w:readme w:readme+| w:reason+| w:region+| w:rodar w:s+member w:safe+| w:sai w:same+| w:scan
      w:se w:senha w:separa w:setup w:severa w:sistem+de w:six w:source w:spec w:storag w:string
      w:subscr+| w:switch+to w:table+| w:talk w:talk+to w:ten+| w:their+own w:thi+app w:those
      w:tiene w:to+| w:traili w:troca w:two w:verify w:want+to w:web w:whatev w:when+i w:when+list
      w:why+| w:you+go w:|+app w:|+is w:|+only w:|+page w:|+proces w:|+que w:|+queue w:|+refact
      w:|+see w:|+sessio w:|+upload
  - weight: -0.04
    features: >
      field:programming manner:fault manner:fault? manner:settled manner:settled? manner:wish+ w:0
      w:agains w:age w:all+| w:archit w:bot w:cache w:cambio+| w:can+see w:circul w:curren
      w:databa+| w:disena+| w:email+in w:everyo w:fail w:find+out w:finish w:fix+it w:functi
      w:give+up w:guarda w:guide+| w:in+parall w:instea+| w:issue w:it+first w:it+somewh w:justif
      w:like+| w:live+| w:member+| w:minute w:minute+| w:minuto w:minuto+| w:mis w:more w:off+|
      w:office w:on+how w:or w:our+test w:packag+| w:parall w:pay w:please+| w:post+| w:prove
      w:public w:reason w:rename w:resear w:reserv w:script w:sessio w:should+not w:sigue w:somewh
      w:stdin w:stdin+| w:sustit w:swap+| w:system+| w:teste+para w:there w:these w:think+of w:throw
      w:to+render w:to+run w:togeth w:two+people w:us+| w:use w:we+re w:what+are w:what+change
      w:what+would w:who+s w:withou w:would+it w:would+we w:|+all w:|+are w:|+carry w:|+custom
      w:|+justif w:|+point w:|+quem w:|+resear w:|+set w:|+solo w:|+summar w:|+who
  - weight: -0.05
    features: >
      act:alter field:mobile field:privacy w:antigo w:backup w:batch w:boton w:boton+de w:bundle
      w:carry+on w:changi w:contad w:contad+de w:contri w:corrig w:count w:covera w:cuando w:dato+|
      w:day w:downlo w:else w:endpoi+| w:engine+| w:everyo+in w:exit+code w:fake w:fix+| w:for+hour
      w:hour+| w:i+need w:image w:in+one w:it+to w:it+up w:lighte w:list w:list+is w:mensag w:mid
      w:name+| w:nunca w:our+servic w:our+| w:outsid w:paquet w:plugin w:postin w:put+it w:real
      w:recurr w:render w:rest w:revisa w:servic+de w:set+them w:shippi w:should+be w:stored w:suite
      w:team w:that+we w:there+s w:though w:time w:used+| w:user+get w:value+| w:we+have w:we+put
      w:why w:|+before w:|+corrig w:|+everyo w:|+login w:|+revisa w:|+someon w:|+update w:|+usuari
  - weight: -0.06
    features: >
      field:analytics field:analytics? longer:12 w:200 w:accesi w:acros w:alread w:anythi w:be+made
      w:bug+| w:conseq w:conseq+| w:contra w:deprec w:do w:doc w:enviro+| w:form+| w:from+enviro
      w:full+| w:have+not w:here+| w:identi w:implem w:in+full w:intern w:is+left w:last+releas
      w:link+| w:look+like w:make+it w:mandan w:mesmo w:migrat w:must w:not+| w:on+first w:option
      w:our+xml w:out+as w:people+| w:please w:really w:receip w:report w:resolv w:save w:side
      w:size w:so+| w:stock w:summar w:switch w:titulo w:to+stop w:to+use w:true w:user+s w:using
      w:we+need w:who w:year+| w:|+could w:|+import w:|+on w:|+one w:|+re w:|+report w:|+think
      w:|+write
  - weight: -0.07
    features: >
      act:alter>designs manner:tiny manner:tiny? term:what_it_says w:case w:conseg+se w:do+we
      w:email+| w:folder w:front+end w:hour w:icon w:id w:impede w:in+| w:is+missin w:is+that w:me+|
      w:other+| w:out+why w:pdf w:refact w:remove w:restri w:row w:se+puede w:settin w:start w:subir
      w:to+get w:up+on w:what+do w:worker w:|+check w:|+cookie w:|+data w:|+fix w:|+impede
      w:|+invest w:|+keep w:|+nothin w:|+restri
  - weight: -0.08
    features: >
      act:make>requirements w:accept w:anothe+| w:automa+check w:been w:before w:bookin+form
      w:calcul w:campo w:catalo w:check+that w:contin w:core w:deleti w:design+our w:end w:everyw
      w:figure+out w:fix w:go+to w:icon+is w:import+| w:intent w:invest w:keep+it w:main w:me+which
      w:nada w:no+vuelva w:order+| w:owner w:print w:quital+| w:row+| w:somebo w:usuari
      w:vuelva+pasar w:we+keep w:|+compar w:|+go w:|+i w:|+load w:|+plan w:|+replac w:|+two
  - weight: -0.09
    features: >
      act:prove>term field:security field:security? object:requirements w:bug w:carry w:come+out
      w:few w:hundre w:ignore w:ll w:login+in w:made w:map w:never w:parser+| w:passwo w:post
      w:queue w:refere w:schedu w:set w:title w:token w:update w:url w:us w:used w:write+guide
      w:|+can w:|+doe w:|+map w:|+read
  - weight: -0.1
    features: >
      act:describe>other field:cloud_costs? longer:6 w:1 w:cualqu w:ejecut w:extens w:format
      w:is+there w:line w:member w:mostra w:onto+it w:replac w:rule w:set+up w:that+take w:ticket+|
      w:until w:versio+| w:xml w:you+can w:|+cover
  - weight: -0.11
    features: >
      act:make>checks w:arquiv+| w:be w:crash w:create w:digita w:end+up w:engine w:escrib w:file+|
      w:go+throug w:linha+| w:pantal+de w:proces w:region w:save+button w:scroll w:servic+| w:split
      w:tag w:thumbn w:up w:view+| w:write
  - weight: -0.12
    features: >
      act:describe act:prove>checks field:distributed_work+ last:describe w:addres w:any w:botao
      w:botao+de w:box w:codigo w:dropdo w:figure w:flow+for w:guide+for w:how+would w:lay w:on
      w:pasar+| w:per w:pin w:procur w:quando+nao w:que+no w:quital w:settin+screen w:struct w:value
      w:vuelva w:|+docume w:|+figure w:|+if w:|+lay w:|+mostra w:|+quital
  - weight: -0.13
    features: >
      field:privacy? last:alter w:best w:cover w:desde w:export+| w:it+goe w:lay+out w:not+find
      w:null w:projec w:que+lo w:skip w:swap w:tecla w:think w:to+it w:wizard w:|+every w:|+tecla
      w:|+tem
  - weight: -0.14
    features: >
      w:celula w:contai w:direct w:exit w:instea w:model w:no+celula w:packag w:page w:put
      w:should+go w:sistem w:|+we
  - weight: -0.15
    features: >
      field:credentials field:system_structure field:system_structure? field:testing+ last:prove
      w:acha w:de w:each w:enviro w:erro w:exist w:fluxo w:full w:pasar w:servic w:ticket
  - weight: -0.16
    features: >
      act:write w:both w:call w:cookie w:dos w:path w:querer w:send w:server w:than w:traceb w:type
      w:we
  - weight: -0.17
    features: >
      w:change+| w:databa w:dato w:hacer w:linha w:mornin w:podria w:thousa
  - weight: -0.18
    features: >
      field:credentials? field:operations? last:devise w:al w:bad w:front w:haz w:menu w:|+haz
      w:|+remove
  - weight: -0.19
    features: >
      act:alter>documents act:ask>checks field:identity w:compon w:endpoi w:flow w:into w:up+in
  - weight: -0.2
    features: >
      act:examine>designs act:examine>term w:author w:na+tela w:own
  - weight: -0.21
    features: >
      w:about w:funcio w:parser
  - weight: -0.22
    features: >
      manner:sweeping manner:sweeping? w:abando+| w:docume w:last w:offlin
  - weight: -0.23
    features: >
      act:mend>other w:onto
  - weight: -0.24
    features: >
      field:localisation? field:outside_services w:again+| w:here w:login w:over w:releas+| w:someon
      w:stay w:year
  - weight: -0.25
    features: >
      w:client w:formul+de w:haz+que w:header+| w:|+se
  - weight: -0.26
    features: >
      field:identity? w:formul+| w:i+ll w:ll+do w:once w:releas w:|+no
  - weight: -0.27
    features: >
      act:devise>decisions act:mend manner:upheaval manner:upheaval? w:feed w:i w:other w:whole
      w:with
  - weight: -0.28
    features: >
      w:bus w:case+| w:in w:reques+|
  - weight: -0.29
    features: >
      act:prove w:date w:same w:thi
  - weight: -0.3
    features: >
      manner:unknowns manner:unknowns? w:abando w:again w:clave w:header
  - weight: -0.31
    features: >
      field:interfaces_between_programs w:break w:si w:|+do
  - weight: -0.32
    features: >
      w:admin w:since w:teste
  - weight: -0.33
    features: >
      field:outside_services? w:every w:name
  - weight: -0.34
    features: >
      w:going w:test
  - weight: -0.36
    features: >
      w:all w:puede
  - weight: -0.37
    features: >
      w:accoun w:for+our w:versio
  - weight: -0.38
    features: >
      w:|+find
  - weight: -0.39
    features: >
      w:anothe w:arquiv
  - weight: -0.41
    features: >
      w:by w:event w:re w:|+move
  - weight: -0.42
    features: >
      w:doe
  - weight: -0.43
    features: >
      w:tracki
  - weight: -0.44
    features: >
      w:key
  - weight: -0.45
    features: >
      w:its
  - weight: -0.47
    features: >
      manner:later manner:later? w:lo
  - weight: -0.51
    features: >
      act:compare>other
  - weight: -0.52
    features: >
      act:compare w:forty
  - weight: -0.55
    features: >
      object:checks
  - weight: -0.58
    features: >
      w:reques
  - weight: -0.59
    features: >
      mood:statement
  - weight: -0.6
    features: >
      w:formul w:module
  - weight: -0.61
    features: >
      field:dependencies?
  - weight: -0.65
    features: >
      w:if
  - weight: -0.66
    features: >
      act:write>documents
  - weight: -0.68
    features: >
      field:interfaces_between_programs?
  - weight: -0.69
    features: >
      w:data w:live w:system
  - weight: -0.73
    features: >
      field:performance
  - weight: -0.74
    features: >
      w:file
  - weight: -0.75
    features: >
      field:operations
  - weight: -0.76
    features: >
      object:decisions
  - weight: -0.91
    features: >
      field:documentation
  - weight: -0.95
    features: >
      last:write
  - weight: -0.96
    features: >
      last:mend
  - weight: -1.12
    features: >
      field:databases
