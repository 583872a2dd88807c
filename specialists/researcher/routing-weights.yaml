# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.8
bands:
  - weight: 4.7
    features: >
      mood:question
  - weight: 2.41
    features: >
      act:compare>term
  - weight: 1.77
    features: >
      terms:1
  - weight: 1.65
    features: >
      w:vs
  - weight: 1.61
    features: >
      term:a_comparison
  - weight: 1.57
    features: >
      act:compare
  - weight: 1.54
    features: >
      act:examine>other terms:2
  - weight: 1.46
    features: >
      act:compare>other
  - weight: 1.38
    features: >
      last:compare
  - weight: 1.37
    features: >
      w:read+up
  - weight: 1.35
    features: >
      act:ask>other
  - weight: 1.21
    features: >
      act:examine
  - weight: 1.15
    features: >
      field:dependencies?
  - weight: 1.07
    features: >
      term:a_comparison?
  - weight: 1.05
    features: >
      w:altern
  - weight: 1.0
    features: >
      w:altern+to
  - weight: 0.99
    features: >
      w:whethe
  - weight: 0.95
    features: >
      w:for+us
  - weight: 0.94
    features: >
      w:for+our
  - weight: 0.92
    features: >
      w:us
  - weight: 0.86
    features: >
      term:a_comparison+ term:libraries_and_tools?
  - weight: 0.8
    features: >
      w:us+|
  - weight: 0.79
    features: >
      w:mira+que w:|+see
  - weight: 0.72
    features: >
      w:we+use
  - weight: 0.71
    features: >
      w:for
  - weight: 0.68
    features: >
      w:year+|
  - weight: 0.66
    features: >
      term:finding_out
  - weight: 0.62
    features: >
      act:examine>term
  - weight: 0.61
    features: >
      w:other+is
  - weight: 0.6
    features: >
      w:our w:up+on
  - weight: 0.58
    features: >
      w:4+|
  - weight: 0.57
    features: >
      last:ask
  - weight: 0.55
    features: >
      w:|+compar
  - weight: 0.54
    features: >
      field:dependencies w:tell+me w:|+is
  - weight: 0.53
    features: >
      w:|+read
  - weight: 0.52
    features: >
      w:mira w:|+mira
  - weight: 0.51
    features: >
      w:need w:with+it
  - weight: 0.5
    features: >
      w:place
  - weight: 0.48
    features: >
      term:a_dependency's_health?
  - weight: 0.46
    features: >
      w:|+how
  - weight: 0.45
    features: >
      w:see+what
  - weight: 0.43
    features: >
      w:is+there
  - weight: 0.42
    features: >
      w:genera w:justif w:pdf w:to+it w:to+use w:|+justif w:|+other
  - weight: 0.41
    features: >
      w:enough
  - weight: 0.4
    features: >
      w:on+how
  - weight: 0.38
    features: >
      term:finding_out? w:switch+to w:work
  - weight: 0.36
    features: >
      w:fortun w:pay w:|+i
  - weight: 0.34
    features: >
      w:do+we w:replac w:use+|
  - weight: 0.33
    features: >
      term:a_dependency's_health
  - weight: 0.32
    features: >
      w:acros w:lodash
  - weight: 0.31
    features: >
      w:|+which
  - weight: 0.3
    features: >
      w:how w:packag w:use
  - weight: 0.29
    features: >
      w:which
  - weight: 0.28
    features: >
      w:best w:claim w:geocod
  - weight: 0.27
    features: >
      w:servic+de w:size
  - weight: 0.26
    features: >
      w:there
  - weight: 0.25
    features: >
      act:ask
  - weight: 0.24
    features: >
      w:key w:someth
  - weight: 0.23
    features: >
      term:libraries_and_tools w:both w:|+do
  - weight: 0.22
    features: >
      manner:vague+ w:event+| w:mainta w:mainta+| w:printe w:than w:to+know w:we w:|+tell
  - weight: 0.21
    features: >
      manner:and_build_it manner:and_build_it? w:4 w:calend w:i+need w:need+to w:up w:valida
      w:work+out
  - weight: 0.2
    features: >
      w:rule w:slug w:|+slug
  - weight: 0.19
    features: >
      w:is w:lighte w:other w:to w:year w:|+find
  - weight: 0.18
    features: >
      w:know w:mas w:search w:well w:|+one
  - weight: 0.17
    features: >
      field:cloud_costs? w:that+| w:would w:|+summar
  - weight: 0.16
    features: >
      w:binary w:instea+| w:switch w:whethe+there w:|+work
  - weight: 0.15
    features: >
      last:describe longer:20 w:do w:for+small w:mejor w:|+reques
  - weight: 0.14
    features: >
      w:are+our w:common w:cost w:design+our w:event w:has w:recurr w:what+are w:|+stop
  - weight: 0.13
    features: >
      longer:12 manner:sweeping manner:sweeping? w:cover w:out+what w:single w:tracki w:|+check
      w:|+fix
  - weight: 0.12
    features: >
      act:describe w:abando w:abando+| w:compon w:fix w:good w:me w:one+time w:second+step w:servic
      w:six w:would+we
  - weight: 0.11
    features: >
      last:devise object:decisions w:browse w:look+at w:one+| w:see w:summar w:what+to
  - weight: 0.1
    features: >
      w:been w:deprec w:i w:i+ve w:label w:nos w:our+| w:please+| w:stripe w:tre w:|+look
  - weight: 0.09
    features: >
      act:mend>documents field:databases w:correo+| w:editor w:pro w:pro+| w:redi w:releas
      w:resear+how w:should+we w:take+its w:versio+of w:|+say
  - weight: 0.08
    features: >
      act:describe>other act:settle>other field:programming manner:vague manner:vague?
      term:a_choice_between_two term:a_choice_between_two? w:can+| w:one w:swap+|
  - weight: 0.07
    features: >
      w:approa w:librer w:markdo w:markdo+render w:migrat w:much w:please w:proyec w:proyec+| w:que
      w:small w:tell w:|+pesqui w:|+redi
  - weight: 0.06
    features: >
      act:write>documents w:doing w:doing+that w:for+thi w:it+in w:key+in w:ll w:pressi w:render+|
      w:shop w:tarea w:which+is w:|+pressi w:|+que
  - weight: 0.05
    features: >
      w:alguma w:betwee w:bun w:convie w:de+mapa w:doc+| w:expres w:fail w:find w:in w:in+doc w:look
      w:mapa w:nos+convie w:notifi+| w:projet w:pull w:put+it w:que+librer w:recomm w:throug
      w:troubl
  - weight: 0.04
    features: >
      field:identity field:mobile field:payments field:payments? w:2+0 w:can+we w:depend w:existe
      w:login w:nos+| w:notifi w:or w:para+nos w:read w:render w:there+| w:ve w:what+would
      w:|+change w:|+evalua w:|+switch
  - weight: 0.03
    features: >
      act:settle field:identity? field:localisation? manner:irreversible manner:irreversible? w:5
      w:box w:choose w:correo w:descon+| w:foi+descon w:forty w:it+| w:its w:link w:movil w:movil+|
      w:nossa w:our+own w:over w:pdf+librar w:pesqui w:python w:reques w:si w:there+s w:worksp
      w:worksp+| w:|+integr
  - weight: 0.02
    features: >
      act:devise>decisions act:devise>other field:system_structure field:system_structure?
      manner:upheaval manner:upheaval? terms:3 w:argume w:bash w:best+| w:can+not w:change
      w:config+| w:day+| w:descon w:design w:e w:editor+| w:exchan w:fiscal w:go+| w:guide w:guide+|
      w:here w:here+| w:instea w:it w:leer w:librar+| w:link+in w:lose w:me+which w:move w:mundo
      w:name w:not w:on w:one+s w:outro w:paquet w:people+use w:projec w:que+ya w:recipe w:set+it
      w:spec w:state w:submit w:swap w:sync w:syntax w:syntax+| w:todo+mundo w:was w:we+need w:|+can
      w:|+design w:|+fail w:|+our w:|+set w:|+tem w:|+user w:|+you
  - weight: -0.02
    features: >
      act:devise act:examine>requirements act:make>designs field:outside_services w:2+| w:able
      w:able+to w:acesso w:admin w:album w:alguie w:anunci w:arquiv w:at w:at+3 w:attach w:away
      w:backup+| w:banner w:be+able w:behavi w:cambio w:can w:case+| w:caught w:clave w:click
      w:commit w:compra w:confir w:contai w:correc+it w:count w:csv w:da+para w:data w:databa w:de
      w:de+produt w:defaul w:del w:delete w:delive w:demai w:devuel w:diff w:discou w:dot+| w:ejecut
      w:email w:en+su w:escrit w:esta w:everyt w:expens w:explai w:folder+| w:functi w:header w:http
      w:http+| w:if w:includ+| w:into w:is+on w:is+shown w:isso w:isso+| w:it+on w:it+to w:leave
      w:login+| w:menu w:mesmo w:modulo w:modulo+de w:month+s w:nada w:nadie w:nao w:navega
      w:navega+| w:nested w:never w:nombre w:nome w:nome+do w:now w:number w:once w:only+by
      w:only+one w:out w:pas w:people+can w:perfil w:person+| w:phone w:progra w:protec w:provid
      w:pueda w:que+devuel w:quital w:re w:read+| w:reorga w:report w:report+page w:reques+|
      w:reserv w:right w:row w:sabe w:sale w:same+| w:servid w:settin w:should w:sistem w:solo
      w:some+people w:su w:tab w:ten w:ten+| w:test+for w:teste w:they+should w:thing w:to+read
      w:token+are w:too w:total+| w:upgrad w:upload w:usabil w:valor w:venta w:visita w:what+change
      w:whatev w:where w:whoeve w:will w:withou w:writte w:yaml w:you+in w:|+alguie w:|+da w:|+de
      w:|+encuen w:|+explai w:|+no w:|+people w:|+quem w:|+quital w:|+reorga w:|+run w:|+so
      w:|+someon w:|+turn w:|+we w:|+whoeve
  - weight: -0.03
    features: >
      act:settle>requirements field:performance+ last:alter manner:opinion manner:opinion?
      object:requirements w:after w:antigo w:are+not w:calcul w:cambio+| w:can+be w:catalo w:checki
      w:codigo w:comman w:consta w:contri w:corrig+| w:custom+write w:decima w:decima+| w:differ+|
      w:doc w:dot w:each w:empty w:end w:from w:green w:hand w:hit w:id w:implem+| w:import
      w:it+first w:log w:long w:missin w:month w:no+vuelva w:of w:of+date w:order w:pagina w:parser
      w:pasta w:poder w:post w:produt w:protec+| w:que+solo w:quem w:releas+| w:resolv w:result+|
      w:saida w:saida+| w:say w:screen+| w:sectio w:shown w:sign+up w:skip w:so w:string w:that+sign
      w:their+own w:title w:tool w:total w:type w:vuelva w:vuelva+pasar w:we+only w:wrong w:|+correc
      w:|+fake w:|+in w:|+pin w:|+two
  - weight: -0.04
    features: >
      act:alter>term act:write>checks field:product_planning field:product_planning? manner:unknowns
      manner:unknowns? manner:wish+ w:anythi+| w:are w:ask w:backup w:build w:button w:comand
      w:contin w:correc w:corrig w:cuando w:descri+how w:encuen w:file+| w:folder w:give+out
      w:give+up w:health+check w:holdin w:make+it w:member+| w:mis w:must w:next w:nothin w:path
      w:plan w:pricin w:print w:puede w:qualqu w:real w:really w:return w:revisa w:room w:room+|
      w:run w:s w:s+page w:sort w:start w:subscr w:trim w:trim+it w:turn w:up+in w:verify w:websoc
      w:xml w:|+carry w:|+corrig w:|+let w:|+review w:|+revisa w:|+se w:|+trim w:|+websoc
  - weight: -0.05
    features: >
      act:alter>other field:outside_services? field:performance? w:acces w:all w:api w:batch
      w:becaus+we w:better w:chart w:close+it w:confus+| w:custom+s w:de+pedido w:differ w:en w:half
      w:image w:in+thi w:invest+| w:it+so w:json+| w:keyboa w:on+every w:option+are w:output w:pasar
      w:pasar+| w:plain w:quando w:que+no w:reader+| w:result w:se w:send w:she w:she+could w:signat
      w:suite w:table w:that w:thi+releas w:with w:work+| w:you+can w:you+put w:you+re w:|+busca
      w:|+doe w:|+drop w:|+just w:|+only w:|+suppor w:|+they
  - weight: -0.06
    features: >
      act:make>other act:prove>checks w:about w:automa w:build+it w:busca w:call w:carry+on
      w:case+sensit w:escolh w:fake w:first+| w:grande w:grande+| w:health w:if+you w:instea+of
      w:line w:minute w:minute+| w:only w:people w:rest w:sensit w:sensit+| w:should+be w:some
      w:standa w:stay w:to+any w:until w:worker w:|+refact
  - weight: -0.07
    features: >
      act:alter act:devise>designs field:operations? manner:tiny manner:tiny? w:abrir w:ao w:confus
      w:downlo w:endpoi w:inside w:keep w:list+| w:off+| w:parame w:pin w:refact w:resolv+| w:someon
      w:write w:you w:|+hay w:|+remove w:|+report w:|+resolv w:|+solo w:|+test w:|+update
  - weight: -0.08
    features: >
      w:anythi w:archiv w:becaus w:carry w:export w:intern w:it+out w:it+s w:it+should w:let+you
      w:memory w:messag+| w:our+xml w:person w:remove w:s+messag w:sign w:sin w:since w:user+|
      w:|+close w:|+replac
  - weight: -0.09
    features: >
      act:write>other field:distributed_work last:write longer:6 manner:fault manner:fault? w:get+it
      w:includ w:leak w:my w:pedido w:update w:|+make
  - weight: -0.1
    features: >
      w:file w:implem+it w:lista w:lo w:route w:same w:screen w:token w:your w:|+cookie w:|+implem
  - weight: -0.11
    features: >
      act:make>term field:distributed_work? w:al w:altern+| w:compar+| w:out+of w:tag w:|+get
      w:|+server
  - weight: -0.12
    features: >
      w:da w:implem w:member w:review
  - weight: -0.13
    features: >
      act:make>findings act:prove field:observability w:drop w:first w:invest w:so+that
  - weight: -0.14
    features: >
      w:adicio w:break w:by w:evalua w:librar w:two w:when w:whole w:|+adicio
  - weight: -0.15
    features: >
      w:cookie w:descri w:readme w:tela w:what+s w:|+show
  - weight: -0.16
    features: >
      act:make w:com w:no
  - weight: -0.17
    features: >
      object:designs w:anyone w:close w:module+| w:reader
  - weight: -0.18
    features: >
      w:dime w:find+out w:just w:resear w:|+add w:|+docume w:|+resear
  - weight: -0.19
    features: >
      field:user_interfaces? w:come w:server
  - weight: -0.2
    features: >
      field:interfaces_between_programs last:examine w:add w:every w:|+build
  - weight: -0.21
    features: >
      field:testing field:testing? w:who w:|+use
  - weight: -0.22
    features: >
      w:manual w:messag
  - weight: -0.23
    features: >
      term:finding_out+ w:case w:docume w:pick w:|+invest w:|+with
  - weight: -0.24
    features: >
      mood:statement
  - weight: -0.25
    features: >
      act:order
  - weight: -0.26
    features: >
      act:ask>documents w:be w:thi
  - weight: -0.27
    features: >
      manner:tiny+
  - weight: -0.28
    features: >
      field:accessibility? w:let w:new
  - weight: -0.29
    features: >
      act:devise>term w:of+thi w:what+do
  - weight: -0.3
    features: >
      w:page
  - weight: -0.32
    features: >
      object:findings w:make
  - weight: -0.34
    features: >
      w:any w:list
  - weight: -0.35
    features: >
      field:interfaces_between_programs? field:programming?
  - weight: -0.36
    features: >
      w:show
  - weight: -0.38
    features: >
      object:checks
  - weight: -0.4
    features: >
      w:get
  - weight: -0.41
    features: >
      field:user_interfaces
  - weight: -0.43
    features: >
      w:custom w:give
  - weight: -0.48
    features: >
      w:module
  - weight: -0.5
    features: >
      w:user
  - weight: -0.51
    features: >
      act:ask>term w:|+what
  - weight: -0.58
    features: >
      last:make
  - weight: -0.65
    features: >
      w:test
  - weight: -0.67
    features: >
      w:compar
  - weight: -0.77
    features: >
      field:documentation?
  - weight: -0.78
    features: >
      field:documentation
  - weight: -0.92
    features: >
      act:mend
  - weight: -0.95
    features: >
      last:mend
  - weight: -1.34
    features: >
      act:mend>other
  - weight: -1.53
    features: >
      object:documents
