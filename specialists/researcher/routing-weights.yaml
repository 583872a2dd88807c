# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.67
bands:
  - weight: 2.2
    features: >
      mood:question
  - weight: 1.77
    features: >
      act:compare
  - weight: 1.75
    features: >
      terms:1
  - weight: 1.4
    features: >
      act:ask>other
  - weight: 1.38
    features: >
      act:compare>other
  - weight: 1.27
    features: >
      term:a_comparison+
  - weight: 1.14
    features: >
      terms:2
  - weight: 1.04
    features: >
      field:dependencies?
  - weight: 0.98
    features: >
      term:a_comparison term:a_comparison?
  - weight: 0.88
    features: >
      term:finding_out term:finding_out?
  - weight: 0.86
    features: >
      last:compare
  - weight: 0.78
    features: >
      last:ask
  - weight: 0.68
    features: >
      act:examine>other
  - weight: 0.66
    features: >
      term:libraries_and_tools term:libraries_and_tools?
  - weight: 0.65
    features: >
      act:examine
  - weight: 0.64
    features: >
      field:dependencies
  - weight: 0.52
    features: >
      field:databases
  - weight: 0.51
    features: >
      act:ask longer:12
  - weight: 0.42
    features: >
      object:decisions w:4+| w:for
  - weight: 0.39
    features: >
      manner:vague manner:vague?
  - weight: 0.37
    features: >
      w:is
  - weight: 0.34
    features: >
      term:a_dependency's_health term:a_dependency's_health? w:4
  - weight: 0.33
    features: >
      last:describe longer:20
  - weight: 0.32
    features: >
      act:settle>other
  - weight: 0.31
    features: >
      manner:unknowns manner:unknowns? w:it+|
  - weight: 0.3
    features: >
      field:programming
  - weight: 0.29
    features: >
      w:|+read
  - weight: 0.28
    features: >
      w:our w:|+summar
  - weight: 0.27
    features: >
      w:summar w:up+on
  - weight: 0.26
    features: >
      field:identity last:settle
  - weight: 0.25
    features: >
      w:on
  - weight: 0.24
    features: >
      field:identity? w:do w:|+how
  - weight: 0.23
    features: >
      field:databases?
  - weight: 0.22
    features: >
      w:do+we w:than w:which
  - weight: 0.2
    features: >
      term:a_dependency's_health+ w:librar w:one+time w:para w:us w:what
  - weight: 0.19
    features: >
      w:pro w:pro+| w:step w:thi w:with+it w:|+what
  - weight: 0.18
    features: >
      w:|+compar
  - weight: 0.17
    features: >
      act:settle manner:vague+ w:resear+how
  - weight: 0.16
    features: >
      field:distributed_work? w:code+| w:second w:to+it
  - weight: 0.15
    features: >
      act:write>documents field:security field:security? w:con w:geocod w:its w:we w:|+do
  - weight: 0.14
    features: >
      act:write field:testing+ w:approa w:betwee w:me w:servic w:whethe+there
  - weight: 0.13
    features: >
      w:abando w:abando+| w:for+our w:for+thi w:need w:recomm w:see w:switch+to w:versio w:|+con
      w:|+if w:|+see
  - weight: 0.12
    features: >
      last:devise term:a_choice_between_two term:a_choice_between_two? w:choose w:in+| w:justif
      w:login w:please w:read w:throug w:|+justif
  - weight: 0.11
    features: >
      w:deprec w:go w:instea w:lighte w:me+which w:pull w:someth w:swap w:tell+me w:there w:what+to
      w:work+out w:year w:|+find w:|+is w:|+tell w:|+work
  - weight: 0.1
    features: >
      field:observability? terms:3 w:been w:one w:out+what w:parser w:to w:|+i w:|+reques
  - weight: 0.09
    features: >
      w:code w:como w:compar w:i+ve w:much w:render+| w:si w:tell w:there+s w:time w:tre w:up
  - weight: 0.08
    features: >
      act:make>other manner:no_code manner:no_code? w:2 w:2+0 w:can+we w:closed w:compon w:compon+in
      w:editor w:es w:find w:form+| w:invest w:take w:use w:ve w:would w:write w:|+can w:|+our
      w:|+pesqui
  - weight: 0.07
    features: >
      field:mobile field:product_planning field:product_planning? w:0 w:codigo w:depend w:down
      w:expres w:file w:fiscal w:how+to w:i w:if w:it w:mejor w:move w:que+se w:render w:reques
      w:runboo w:runboo+for w:set+them w:switch w:tarea w:versio+of w:we+use w:write+runboo
      w:|+choose w:|+move w:|+which
  - weight: 0.06
    features: >
      w:1 w:5 w:api+| w:best w:better w:both w:client w:dato w:de w:disena w:existe w:form w:pesqui
      w:playwr w:produc+| w:quero w:whethe w:|+disena w:|+quero w:|+set w:|+write
  - weight: 0.05
    features: >
      w:best+| w:contra w:contra+| w:could w:dos w:editor+| w:evalua w:has w:help w:movil w:movil+|
      w:nota w:paquet w:set w:|+evalua w:|+go w:|+integr w:|+when
  - weight: 0.04
    features: >
      act:make field:interfaces_between_programs w:accoun+| w:api w:atuali w:com+teste w:descon
      w:descon+| w:design+our w:duplic w:elige w:filtro+por w:foi+descon w:integr w:librar+|
      w:librer+para w:longer w:look+at w:no+longer w:on+how w:outro w:pick w:projet w:schedu w:sin
      w:so w:we+need w:well w:what+change w:|+com w:|+elige w:|+look
  - weight: 0.03
    features: >
      field:interfaces_between_programs+ field:mobile? manner:upheaval manner:upheaval? w:addres
      w:addres+| w:alguma w:avalia w:editin w:em w:filtro w:foi w:go+throug w:hook w:html w:it+in
      w:librer w:loggin w:look w:on+| w:state w:them w:what+s w:|+avalia w:|+implem
  - weight: 0.02
    features: >
      act:devise>decisions field:system_structure field:system_structure? w:aplica w:by w:design
      w:exchan w:format w:genera w:go+with w:handle w:is+there w:mai w:markdo w:markdo+render w:mas
      w:migrat w:off w:our+xml w:parser+| w:produc w:qual w:recipe w:their w:tutori w:uso w:wake
      w:xml w:|+aplica w:|+design
  - weight: -0.02
    features: >
      act:describe>documents act:devise>other act:make>documents act:write>other field:games?
      field:operations last:prove term:finding_out+ w:again w:again+| w:all w:ambien w:are+not
      w:arquiv w:becaus w:becaus+we w:before w:bookin w:break w:button w:call w:can+be w:case+|
      w:come+out w:compla w:compra w:contin w:correo w:curren w:de+espera w:de+pedido w:deploy
      w:each w:empty w:escolh w:espera w:export w:fix w:flow w:folder w:folder+| w:going
      w:going+from w:guide+for w:implem+it w:import+| w:in+file w:includ w:instal+| w:it+to w:leave
      w:lo w:mostra w:nunca w:or w:order w:other w:output w:pantal+de w:pedido w:person w:por w:post
      w:pricin w:publis w:put w:quando w:redise w:releas w:releas+| w:reserv+| w:rewrit w:row w:safe
      w:safe+| w:same+| w:screen w:screen+| w:second+| w:send w:set+up w:some w:sort w:start w:stop
      w:team w:ten w:ten+| w:test+| w:thousa w:twice w:using w:valor w:vez w:|+every w:|+mostra
      w:|+redise w:|+rewrit
  - weight: -0.03
    features: >
      act:prove>other longer:6 w:altern w:altern+| w:be w:behavi w:busca w:case w:caught w:comple
      w:contad w:contad+de w:cut w:de+lista w:docstr w:en+regist w:encryp w:escrev w:escrev+teste
      w:explai w:http w:i+m w:implem+| w:issue w:it+should w:key w:know w:ll w:m w:missin w:nada
      w:nao w:numero w:oculta w:oculta+| w:openin w:packag+| w:pantal w:pasta w:plain w:precis
      w:regist w:rename w:resolv w:same w:shop w:show w:since+upgrad w:stay w:table w:test+for
      w:token+are w:under w:upgrad+| w:whatev w:who+know w:you+can w:|+add w:|+busca w:|+explai
      w:|+it w:|+refact w:|+test
  - weight: -0.04
    features: >
      act:describe field:distributed_work field:outside_services? field:user_interfaces+ w:add
      w:agains w:anyone w:anythi w:anythi+| w:aparec w:archiv w:automa w:catalo w:count w:count+is
      w:date+| w:day w:demai w:devuel w:downlo w:drop w:error w:every w:feed w:first w:from w:guide
      w:it+first w:it+somewh w:minute w:minute+| w:nested w:nothin w:over w:parame w:produt w:progra
      w:que+devuel w:retry w:run w:so+that w:somewh w:update w:withou w:|+make w:|+people w:|+progra
      w:|+report w:|+retry w:|+so w:|+update w:|+we
  - weight: -0.05
    features: >
      act:make>designs w:3 w:al w:batch w:carry w:date w:doc+| w:ejecut w:everyt w:first+| w:give+up
      w:half w:hardco w:is+hardco w:last w:of w:out+of w:page+| w:que+no w:refact w:remind w:report
      w:titulo w:token w:user+| w:verify w:websoc w:whole w:yaml w:|+after w:|+se w:|+there
      w:|+upgrad w:|+websoc
  - weight: -0.06
    features: >
      act:make>checks field:outside_services field:user_interfaces? manner:later manner:later?
      w:compar+| w:end w:keep+it w:one+| w:option+| w:reader w:tag w:that w:type w:up+in w:visita
      w:|+give w:|+hay w:|+keep
  - weight: -0.07
    features: >
      field:performance+ w:after w:do+not w:doc w:in+our w:json w:let w:lista w:make w:qualqu w:re
      w:rest w:upgrad w:|+check w:|+switch w:|+with
  - weight: -0.08
    features: >
      act:alter>documents w:build w:check w:config w:confus+| w:da w:da+para w:data w:get+it w:in
      w:json+| w:member+| w:out+| w:protec w:room w:room+| w:servid w:subscr w:to+any w:user w:|+da
  - weight: -0.09
    features: >
      act:devise act:prove>checks manner:fault+ w:build+it w:confus w:member w:no w:|+get w:|+pin
  - weight: -0.1
    features: >
      act:devise>designs field:user_interfaces w:as w:come w:contri w:contri+| w:for+new w:in+page
      w:it+out w:page+for w:pin w:togeth w:work+| w:|+build w:|+descri w:|+doe
  - weight: -0.11
    features: >
      field:accessibility? object:requirements w:doe w:esta w:get w:give w:import w:keep w:module
      w:new w:packag w:readme w:|+use
  - weight: -0.12
    features: >
      act:alter>other act:prove act:settle>requirements field:credentials field:payments
      field:payments? w:acces w:it+s w:people w:still w:|+solo
  - weight: -0.13
    features: >
      field:credentials? field:performance? last:alter object:designs w:can w:en w:not w:test w:with
  - weight: -0.14
    features: >
      w:del w:list+| w:option+are w:solo
  - weight: -0.15
    features: >
      w:|+just
  - weight: -0.16
    features: >
      field:interfaces_between_programs? last:write w:are w:close+it w:dime w:docume w:find+out
      w:messag+| w:page w:she w:she+could w:since w:|+docume
  - weight: -0.17
    features: >
      field:localisation? w:close w:custom w:just w:list w:messag w:s+messag w:who w:|+close
  - weight: -0.18
    features: >
      field:testing field:testing? w:say w:|+que
  - weight: -0.19
    features: >
      act:alter manner:opinion manner:opinion? manner:sweeping manner:sweeping? object:checks
  - weight: -0.2
    features: >
      w:descri+how w:option
  - weight: -0.21
    features: >
      w:descri
  - weight: -0.22
    features: >
      w:s
  - weight: -0.23
    features: >
      w:manual
  - weight: -0.24
    features: >
      manner:fault manner:fault?
  - weight: -0.25
    features: >
      w:any w:out
  - weight: -0.34
    features: >
      act:make>findings
  - weight: -0.37
    features: >
      object:findings
  - weight: -0.4
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: -0.45
    features: >
      last:examine
  - weight: -0.46
    features: >
      field:operations? manner:tiny manner:tiny?
  - weight: -0.57
    features: >
      object:documents
  - weight: -0.62
    features: >
      last:mend
  - weight: -0.63
    features: >
      act:mend act:mend>other field:documentation
  - weight: -0.66
    features: >
      act:order
  - weight: -0.72
    features: >
      last:make
  - weight: -0.74
    features: >
      field:documentation?
  - weight: -0.8
    features: >
      field:programming?
  - weight: -0.9
    features: >
      act:ask>documents
  - weight: -1.19
    features: >
      mood:statement
