# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.18
bands:
  - weight: 2.36
    features: >
      terms:1
  - weight: 1.52
    features: >
      act:settle
  - weight: 1.47
    features: >
      term:requirements term:requirements?
  - weight: 1.43
    features: >
      act:settle>other
  - weight: 1.21
    features: >
      terms:2
  - weight: 1.09
    features: >
      term:scope_and_order term:scope_and_order?
  - weight: 1.07
    features: >
      term:scope_and_order+
  - weight: 1.01
    features: >
      field:programming?
  - weight: 0.99
    features: >
      w:featur
  - weight: 0.97
    features: >
      manner:wish manner:wish?
  - weight: 0.96
    features: >
      field:product_planning field:product_planning?
  - weight: 0.81
    features: >
      object:requirements
  - weight: 0.74
    features: >
      term:what_people_ask_for term:what_people_ask_for?
  - weight: 0.73
    features: >
      w:what
  - weight: 0.63
    features: >
      act:write
  - weight: 0.59
    features: >
      w:para
  - weight: 0.57
    features: >
      act:write>other
  - weight: 0.54
    features: >
      w:idea
  - weight: 0.51
    features: >
      w:entre w:them
  - weight: 0.5
    features: >
      manner:vague+
  - weight: 0.49
    features: >
      act:write>requirements last:write w:compar
  - weight: 0.47
    features: >
      field:mobile
  - weight: 0.46
    features: >
      w:for+|
  - weight: 0.44
    features: >
      act:ask
  - weight: 0.43
    features: >
      field:mobile? w:from w:them+|
  - weight: 0.42
    features: >
      act:ask>other
  - weight: 0.41
    features: >
      act:examine>requirements
  - weight: 0.39
    features: >
      act:alter>documents
  - weight: 0.37
    features: >
      act:devise
  - weight: 0.36
    features: >
      last:settle
  - weight: 0.35
    features: >
      term:requirements+
  - weight: 0.32
    features: >
      act:devise>designs object:designs w:paid
  - weight: 0.31
    features: >
      field:observability? w:we+can
  - weight: 0.3
    features: >
      field:user_interfaces?
  - weight: 0.29
    features: >
      w:offer w:should+be w:|+which
  - weight: 0.28
    features: >
      w:of
  - weight: 0.27
    features: >
      w:doe
  - weight: 0.25
    features: >
      last:ask w:want
  - weight: 0.24
    features: >
      w:thi
  - weight: 0.23
    features: >
      field:system_structure field:system_structure? last:examine w:be w:decide w:decide+what
      w:worth w:|+decide w:|+who
  - weight: 0.22
    features: >
      w:move w:ship w:will
  - weight: 0.21
    features: >
      act:examine act:settle>requirements w:pick w:proble w:remind w:should w:turn w:|+turn w:|+why
  - weight: 0.2
    features: >
      term:value term:value? term:what_people_ask_for+ w:call w:do+| w:stop
  - weight: 0.19
    features: >
      w:all+| w:ask w:ask+for w:at+all w:spec w:up+| w:which w:who
  - weight: 0.18
    features: >
      w:need+to w:people w:price w:throug w:why w:|+what
  - weight: 0.17
    features: >
      field:user_interfaces w:all w:first w:into w:must w:note w:our+user w:search w:set w:succes
      w:versao w:|+set w:|+write
  - weight: 0.16
    features: >
      w:for+new w:forty w:them+in
  - weight: 0.15
    features: >
      w:e w:my w:put+them w:why+|
  - weight: 0.14
    features: >
      term:making_it_definite term:making_it_definite? w:down w:new w:progra w:que
  - weight: 0.13
    features: >
      w:app w:commen+| w:define w:metric+for w:order w:what+can w:|+define w:|+how
  - weight: 0.12
    features: >
      field:payments? manner:vague manner:vague? w:agree w:commen w:define+que w:differ w:into+one
      w:it+| w:them+into w:thing w:|+so w:|+three
  - weight: 0.11
    features: >
      w:is+it w:metric w:on+| w:review w:scope w:user w:|+put
  - weight: 0.1
    features: >
      field:product_planning+ manner:tiny manner:tiny? w:de w:three
  - weight: 0.09
    features: >
      field:outside_services? last:devise w:disena w:for w:how w:list w:only w:pantal w:pantal+|
      w:|+disena w:|+we
  - weight: 0.08
    features: >
      field:payments manner:opinion manner:opinion? terms:3 w:contro w:transf w:versio w:|+scope
  - weight: 0.07
    features: >
      act:devise>decisions act:make>other w:criter w:especi w:fuera w:fuera+| w:here w:lo+que w:me
      w:queda w:releas w:releas+| w:so w:tell w:tell+me w:up w:what+we w:write w:|+tell
  - weight: 0.06
    features: >
      field:analytics field:analytics? w:design w:month w:put w:reques w:requis w:team w:|+spec
  - weight: 0.05
    features: >
      w:at w:busine w:em w:fit w:it w:me+what w:out+what w:partne w:redact w:spell w:still w:tool
      w:|+redact
  - weight: 0.04
    features: >
      w:actual w:better w:cancel w:delive w:happen+when w:in+our w:member w:next w:out+how w:scope+|
      w:that+would w:these w:they w:versio+| w:what+it
  - weight: 0.03
    features: >
      act:ask>documents w:accept w:accept+criter w:block w:block+it w:criter+de w:criter+for
      w:de+usuari w:descri+how w:featur+| w:fiscal w:histor+de w:hold w:isso w:need+| w:old w:pesqui
      w:prd w:requir w:requir+for w:ticket w:try w:value w:value+| w:visito w:we+should w:who+s
      w:write+requir w:|+block w:|+design w:|+is
  - weight: 0.02
    features: >
      act:ask>requirements w:con+sus w:de+reserv w:del+modulo w:design+screen w:gift w:gift+card
      w:help w:help+me w:histor w:how+it w:implem+| w:in+| w:includ w:includ+| w:me+| w:migrat
      w:nota w:produt+| w:screen w:screen+| w:some w:sort w:stock w:sus w:them+on w:tool+| w:|+build
      w:|+doe w:|+help w:|+if w:|+implem
  - weight: -0.02
    features: >
      act:devise>other act:prove field:dependencies field:games? last:prove manner:fault+ w:0 w:2
      w:2+0 w:4 w:about w:accoun w:acesso w:anythi w:aparec w:archiv w:arquiv w:aument w:avalia
      w:behind w:biblio w:biblio+de w:build w:calcul+de w:can+not w:check w:checki w:comman+|
      w:contra+| w:corrig w:corrig+| w:date w:de+outro w:descon w:descon+| w:dime w:empty w:enough+|
      w:escrib+prueba w:esta w:file+it w:file+| w:find+cause w:first+| w:foi w:foi+descon w:funcio
      w:geocod w:hook w:if w:invoic w:it+up w:known w:leak w:leak+| w:let w:list+| w:login+|
      w:look+at w:lookup w:markdo w:na w:nome w:nome+do w:numero w:once w:open w:our w:page+are
      w:pagina w:para+calcul w:path w:pessoa w:plain w:pro w:pro+| w:profil w:projet w:proyec
      w:public w:pull w:qual w:qual+biblio w:qualqu w:render w:replac w:reposi w:reposi+| w:resolv+|
      w:run+as w:script w:send w:shell w:split w:string w:tag w:term w:term+| w:than w:their
      w:they+should w:throug+what w:title w:titulo w:togeth w:up+in w:up+on w:update w:upload
      w:use+someth w:ve w:walk w:we+do w:were w:what+change w:what+s w:whatev w:window w:withou
      w:writte w:|+after w:|+aument w:|+avalia w:|+corrig w:|+dime w:|+fix w:|+go w:|+keep w:|+qual
      w:|+replac w:|+reques w:|+resolv w:|+someon w:|+they w:|+update w:|+work w:|+would
  - weight: -0.03
    features: >
      act:mend>documents field:credentials+ manner:settled manner:settled? w:1 w:able w:able+to
      w:admin w:after w:agains w:anyone w:be+able w:can w:catalo w:code+is w:com w:conta w:contra
      w:crash w:d w:doc+| w:downlo w:es w:escape w:everyb w:fix w:for+thi w:formul w:formul+de
      w:from+enviro w:go+with w:hacer w:half w:handle w:hay w:http w:if+you w:is w:it+s w:limite
      w:link+| w:listin w:log w:log+| w:login w:look w:melhor w:not w:not+| w:one+time w:option
      w:other w:outro w:over w:passwo w:prueba w:reach w:read w:resolv w:row w:safe w:she
      w:she+could w:shippi w:size w:take w:telefo w:telefo+| w:ten w:ten+| w:us w:user+| w:variab
      w:way w:|+app w:|+compar w:|+find w:|+hay w:|+look w:|+que w:|+suppor w:|+take w:|+use
      w:|+with
  - weight: -0.04
    features: >
      act:alter act:make>documents field:interfaces_between_programs+ last:describe w:addres
      w:addres+| w:are+not w:break w:close w:comman w:config w:conseg w:cost w:count w:curren
      w:devuel w:digita w:direcc w:else w:else+| w:enough w:enviro+| w:exchan w:exit w:expire w:find
      w:form w:genera w:guide+| w:helper w:it+in w:it+should w:keep w:link w:make+it w:manual
      w:nested w:our+token w:out w:protec w:rate w:really w:run w:same+| w:schedu w:self w:sin
      w:site w:standa w:time w:to+cut w:upgrad w:where w:with+test w:would+we w:|+pin w:|+upgrad
      w:|+where
  - weight: -0.05
    features: >
      field:outside_services longer:20 w:add+test w:alread w:calcul w:doc w:docume w:email w:expose
      w:form+| w:guide+for w:identi w:in+code w:instal+| w:leave w:never w:nos w:one+| w:pin
      w:remove w:so+that w:state w:test+| w:user+s w:what+to w:would+you w:write+guide w:|+add
      w:|+docume w:|+refact w:|+remove
  - weight: -0.06
    features: >
      w:api+| w:are w:been w:before w:behavi w:compra w:cron w:cut w:da w:end w:front w:get+it
      w:instea w:justif w:our+own w:out+| w:own w:reserv w:rotate w:rotate+| w:stay w:todo w:valor
      w:would w:year w:|+before w:|+can w:|+justif w:|+make
  - weight: -0.07
    features: >
      act:describe>other field:localisation? w:ante w:da+para w:enviro w:its w:know w:lancam w:left
      w:need w:parser w:pdf w:really+need w:same w:segura w:servid w:test+for w:to+use w:we
      w:who+know w:|+da w:|+faz w:|+get w:|+i
  - weight: -0.08
    features: >
      manner:no_code manner:no_code? manner:sweeping manner:sweeping? manner:unknowns
      manner:unknowns? w:can+we w:closed w:compon w:compon+in w:contai w:could w:dia w:faz w:fecha
      w:file w:how+to w:instal w:librar w:lo w:make w:navega w:off w:one w:page+| w:ponla w:produc+|
      w:relato w:relato+| w:someth w:survey w:url w:we+use w:|+our w:|+ponla
  - weight: -0.09
    features: >
      w:approa w:bad w:con w:cuando w:de+otro w:forma w:key w:matchi w:name+| w:otro w:out+of
      w:promis w:refact w:reserv+| w:test w:token w:vez w:|+could w:|+it w:|+se
  - weight: -0.1
    features: >
      act:write>checks longer:6 manner:later manner:later? w:acces w:add w:api w:deprec w:guarda
      w:guide w:pedido+de w:six w:ver w:ver+pedido
  - weight: -0.11
    features: >
      field:cloud_costs? field:databases? w:becaus w:becaus+we w:both w:everyt w:is+there w:it+out
      w:name w:pedido w:podria w:we+need w:you+can w:|+should
  - weight: -0.12
    features: >
      act:describe>documents w:code w:data w:dos w:en w:format w:second w:start w:there w:which+is
  - weight: -0.13
    features: >
      act:compare>other field:privacy field:privacy? manner:upheaval manner:upheaval? w:can+see
      w:changi w:descri w:do+not w:escrit w:now w:page w:sale w:solo
  - weight: -0.14
    features: >
      field:identity field:identity? manner:hands_off manner:hands_off? w:as w:go w:or w:owner
      w:|+no
  - weight: -0.15
    features: >
      w:altern w:get w:implem w:implem+it w:import w:it+as w:see
  - weight: -0.16
    features: >
      w:como w:custom w:do+we w:just w:por w:use w:|+one
  - weight: -0.17
    features: >
      act:make>checks w:pricin
  - weight: -0.18
    features: >
      act:examine>other field:credentials field:credentials? object:decisions w:by w:i w:ticket+|
  - weight: -0.19
    features: >
      act:describe w:change+| w:client w:that w:you w:|+just
  - weight: -0.2
    features: >
      field:databases w:produc
  - weight: -0.21
    features: >
      w:to
  - weight: -0.22
    features: >
      w:anothe w:with
  - weight: -0.23
    features: >
      w:change w:person w:se
  - weight: -0.24
    features: >
      object:checks w:has
  - weight: -0.25
    features: >
      field:security field:security? w:do w:no
  - weight: -0.26
    features: >
      w:in
  - weight: -0.27
    features: >
      field:operations? w:|+do
  - weight: -0.29
    features: >
      field:interfaces_between_programs field:interfaces_between_programs?
  - weight: -0.31
    features: >
      act:make>requirements field:dependencies? last:compare w:s
  - weight: -0.33
    features: >
      act:write>documents
  - weight: -0.35
    features: >
      field:performance last:make last:mend
  - weight: -0.36
    features: >
      field:testing field:testing?
  - weight: -0.37
    features: >
      field:documentation
  - weight: -0.38
    features: >
      act:compare
  - weight: -0.39
    features: >
      field:operations
  - weight: -0.42
    features: >
      field:performance?
  - weight: -0.44
    features: >
      manner:fault manner:fault?
  - weight: -0.46
    features: >
      act:make act:mend>other
  - weight: -0.48
    features: >
      act:mend
  - weight: -0.54
    features: >
      act:alter>other
  - weight: -0.59
    features: >
      field:documentation?
  - weight: -0.66
    features: >
      mood:statement
  - weight: -0.67
    features: >
      longer:12
  - weight: -0.75
    features: >
      field:programming
  - weight: -0.82
    features: >
      act:order
