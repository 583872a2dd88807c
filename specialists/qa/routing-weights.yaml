# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.49
bands:
  - weight: 2.52
    features: >
      terms:1
  - weight: 1.29
    features: >
      field:programming
  - weight: 1.11
    features: >
      term:a_verdict_on_work term:a_verdict_on_work?
  - weight: 0.95
    features: >
      term:tests term:tests?
  - weight: 0.92
    features: >
      terms:2
  - weight: 0.87
    features: >
      object:checks
  - weight: 0.82
    features: >
      term:ways_to_break_it term:ways_to_break_it?
  - weight: 0.78
    features: >
      mood:statement
  - weight: 0.75
    features: >
      w:automa
  - weight: 0.69
    features: >
      w:that
  - weight: 0.67
    features: >
      act:ask
  - weight: 0.63
    features: >
      act:examine field:testing field:testing? term:a_verdict_on_work+
  - weight: 0.59
    features: >
      term:writing_tests term:writing_tests?
  - weight: 0.58
    features: >
      w:thi
  - weight: 0.57
    features: >
      field:programming?
  - weight: 0.52
    features: >
      longer:20
  - weight: 0.51
    features: >
      w:sistem
  - weight: 0.5
    features: >
      act:examine>other w:sem
  - weight: 0.49
    features: >
      w:parte w:quai w:|+quai
  - weight: 0.48
    features: >
      manner:fault manner:fault?
  - weight: 0.46
    features: >
      w:i+want
  - weight: 0.45
    features: >
      w:anythi w:do
  - weight: 0.43
    features: >
      w:merge
  - weight: 0.4
    features: >
      w:break
  - weight: 0.39
    features: >
      act:make>other term:faults_in_a_spec+
  - weight: 0.38
    features: >
      w:are w:i+ve w:is+thi w:ve
  - weight: 0.36
    features: >
      act:ask>other
  - weight: 0.35
    features: >
      w:check
  - weight: 0.33
    features: >
      act:prove w:i
  - weight: 0.32
    features: >
      w:esta
  - weight: 0.31
    features: >
      act:alter>other act:examine>requirements
  - weight: 0.3
    features: >
      last:prove manner:sweeping manner:sweeping? w:test
  - weight: 0.29
    features: >
      act:order
  - weight: 0.28
    features: >
      act:prove>other
  - weight: 0.27
    features: >
      act:make>checks w:change
  - weight: 0.26
    features: >
      manner:vague manner:vague? w:input w:parser+|
  - weight: 0.25
    features: >
      act:ask>checks act:write>decisions last:examine w:parser
  - weight: 0.24
    features: >
      field:payments last:make w:automa+check w:check+that w:|+is
  - weight: 0.23
    features: >
      manner:and_build_it manner:and_build_it? w:criter
  - weight: 0.22
    features: >
      field:operations w:addres w:time
  - weight: 0.21
    features: >
      act:write>checks w:refact
  - weight: 0.2
    features: >
      act:alter act:make w:criter+de w:have
  - weight: 0.19
    features: >
      w:case w:just w:modulo
  - weight: 0.18
    features: >
      w:acros w:event w:is w:list w:that+we w:think w:|+think
  - weight: 0.17
    features: >
      last:devise w:notice w:recurr
  - weight: 0.16
    features: >
      act:ask>requirements field:operations? w:would
  - weight: 0.15
    features: >
      w:|+just
  - weight: 0.14
    features: >
      w:or w:that+keep w:them+| w:|+make
  - weight: 0.13
    features: >
      w:calcul w:it+so w:main w:set+up w:so
  - weight: 0.12
    features: >
      w:checko w:want w:|+are
  - weight: 0.11
    features: >
      w:access w:access+| w:acepta w:acepta+| w:by w:code w:de+acepta w:each w:es w:especi w:hand
      w:modulo+| w:prueba w:pull+reques w:reques+|
  - weight: 0.1
    features: >
      w:escrib w:first+| w:it+doe w:make w:teste w:throug w:|+escrib w:|+set
  - weight: 0.09
    features: >
      w:adr w:calcul+de w:give w:pull w:set w:si w:|+every w:|+give
  - weight: 0.08
    features: >
      field:distributed_work field:identity field:identity? w:aos w:back w:before w:deploy w:it+can
      w:page+|
  - weight: 0.07
    features: >
      last:ask w:actual w:bug w:go w:implem w:keep w:our+test w:path w:path+| w:prueba+| w:reques
      w:them w:|+implem
  - weight: 0.06
    features: >
      act:prove>checks manner:wish manner:wish? term:faults_in_a_spec term:faults_in_a_spec? w:all
      w:ci w:contra w:essa w:fix w:flow w:go+throug w:mode w:mode+| w:modulo+de w:revisa w:someth
      w:suite w:test+for w:tiene w:under w:|+fix w:|+review w:|+revisa
  - weight: 0.05
    features: >
      field:product_planning field:product_planning? w:about w:como+se w:cover w:cover+it w:end
      w:este w:fix+it w:give+me w:how+would w:if w:login w:offlin w:releas w:releas+| w:shippi w:sin
      w:test+suite w:ticket+| w:try w:you+go w:|+contra w:|+cover
  - weight: 0.04
    features: >
      field:accessibility field:accessibility? manner:hands_off manner:hands_off? w:accept
      w:accept+criter w:agains w:con+sus w:cria w:cria+teste w:doc+| w:endpoi+| w:every w:file
      w:file+| w:find w:gap w:return w:review w:sus w:ticket w:well w:wordin w:|+cria w:|+test
      w:|+what
  - weight: 0.03
    features: >
      field:distributed_work? field:payments? w:anythi+| w:billin w:both w:de w:doc w:done w:encuen
      w:endpoi w:escrib+prueba w:integr w:layout w:lista w:nao w:of+scope w:page w:scope+| w:se
      w:teste+| w:these w:|+build w:|+put
  - weight: 0.02
    features: >
      act:settle>checks field:localisation? w:adicio w:around w:as+opcoe w:bug+| w:ci+| w:code+|
      w:com+teste w:corrig w:corrig+| w:engine w:engine+| w:escrev+teste w:first w:fiscal w:librar
      w:me+what w:migrat w:opcoe w:really w:relato w:relato+| w:teste+para w:unit w:unit+test
      w:using w:vece w:was w:|+adicio w:|+client w:|+corrig w:|+do w:|+nothin w:|+or w:|+que w:|+so
  - weight: -0.02
    features: >
      act:devise>other field:credentials field:credentials? w:anothe+| w:api+| w:app+| w:archit
      w:arquit w:arquit+de w:as w:ask w:busine w:busine+rule w:calend w:cancel w:com+as w:comand
      w:custom w:d w:databa w:dato+de w:decide w:decide+| w:del w:desenh w:disena w:do+| w:editor
      w:email w:fit w:five w:for+new w:form+| w:get w:guide w:help w:help+me w:histor w:histor+de
      w:it+as w:key w:live w:mas w:melhor w:mobile+app w:monoli w:my w:need+to w:onboar w:one+databa
      w:organi w:organi+| w:out+what w:partne w:pick+| w:primei w:priori w:produc+| w:propon w:put
      w:recome w:recome+| w:regist w:reorga w:requir w:rule w:sentid w:separa w:store w:store+|
      w:summar w:system w:tela w:tell w:tell+me w:text w:that+would w:thi+one w:to+one w:update
      w:use+| w:usuari w:wareho w:we+can w:what+should w:what+we w:wirefr w:with+code w:worksp
      w:worksp+| w:worth w:|+decide w:|+desenh w:|+disena w:|+help w:|+priori w:|+propon w:|+qual
      w:|+scope w:|+sin w:|+solo w:|+summar w:|+tell w:|+wirefr
  - weight: -0.03
    features: >
      act:describe>documents act:devise>decisions act:settle>decisions
      field:interfaces_between_programs+ w:1 w:anade w:aponta w:aponta+proble w:behavi w:best w:cada
      w:can+we w:coding w:coding+| w:compon w:cut w:delive w:design+our w:deve w:doe+it w:down
      w:error w:genera w:goe w:hay w:i+ll w:i+m w:key+| w:know w:last w:ll+do w:m w:mai w:mobile
      w:next w:old w:on+my w:out+how w:over w:own w:packag w:pick w:prd w:pro w:pro+| w:produc
      w:projec w:public w:que w:quero w:really+need w:servic+| w:should+be w:should+we w:smalle
      w:so+that w:stored w:take w:talk w:talk+to w:their w:throug+it w:to+cut w:to+servic w:turn
      w:usar w:user w:want+to w:we+should w:|+anade w:|+aponta w:|+before w:|+plan w:|+quero
      w:|+readme w:|+sem w:|+turn
  - weight: -0.04
    features: >
      field:analytics field:analytics? manner:unknowns manner:unknowns? object:requirements w:0 w:2
      w:2+0 w:build w:claro w:claro+| w:commen w:config w:de+usuari w:define w:depend w:descri
      w:devolu w:differ w:do+we w:docstr w:donde w:exist w:flow+for w:for+thi w:for+| w:handle
      w:hold w:is+there w:issue w:like w:model w:must w:on+| w:outro w:qual w:questi w:read w:readme
      w:render w:repo w:reserv w:s w:spec w:suppor w:there w:use+thi w:what w:what+change
      w:what+happen w:|+define w:|+look w:|+our w:|+read
  - weight: -0.05
    features: >
      field:security field:security? longer:6 w:4 w:4+| w:api w:client w:de+negoci w:delete w:entre
      w:form w:forty w:happen w:happen+when w:how+should w:look w:me+which w:messag w:negoci w:on
      w:other w:per w:person+| w:por w:regra w:regra+de w:requis w:result w:result+| w:use
      w:where+should w:will w:work+out w:|+people w:|+should w:|+would
  - weight: -0.06
    features: >
      act:alter>documents w:app w:betwee w:bus w:could w:deberi w:doing w:em w:featur+| w:go+| w:its
      w:ll w:lo w:month w:order w:proble+| w:record w:red w:state w:to+run w:when w:wrong w:|+design
  - weight: -0.07
    features: >
      manner:later manner:later? term:unreliable_results term:unreliable_results? w:abando w:button
      w:can+not w:design w:duplic w:escrit w:for+our w:half w:idea w:longer w:much w:need
      w:no+longer w:option w:out w:person w:plan w:test+| w:them+in w:us w:versio w:work w:you
      w:|+how
  - weight: -0.08
    features: >
      act:ask>designs act:devise manner:no_code manner:no_code? manner:vague+ w:at w:be w:caught
      w:cobert w:con w:enough w:into w:opinio+| w:pagina w:para w:projet w:report w:solo w:subscr
      w:what+would w:|+i
  - weight: -0.09
    features: >
      act:ask>decisions act:devise>designs act:settle>requirements field:product_planning+ w:is+it
      w:off w:people w:servic w:up+| w:what+s w:your w:|+who
  - weight: -0.1
    features: >
      last:alter manner:upheaval manner:upheaval? w:busca w:como w:draw w:en w:now w:precio w:proble
      w:which+is w:who w:would+you w:|+como w:|+compar w:|+where
  - weight: -0.11
    features: >
      w:altern
  - weight: -0.12
    features: >
      field:mobile field:mobile? object:decisions w:critiq w:doe w:one+| w:pricin w:say w:what+are
      w:|+critiq w:|+we
  - weight: -0.13
    features: >
      w:featur w:it+| w:opinio w:survey
  - weight: -0.14
    features: >
      last:write manner:wish+ w:can w:from w:module w:|+write
  - weight: -0.15
    features: >
      field:dependencies w:to w:too w:up w:we w:why w:write w:|+it
  - weight: -0.16
    features: >
      act:mend act:mend>other w:any w:contri+| w:new w:our w:where w:why+|
  - weight: -0.17
    features: >
      act:describe>other field:system_structure field:system_structure? w:exampl w:run
  - weight: -0.18
    features: >
      act:write>requirements field:outside_services w:contri
  - weight: -0.19
    features: >
      last:describe
  - weight: -0.2
    features: >
      act:describe field:dependencies? w:|+for
  - weight: -0.21
    features: >
      act:make>documents act:make>requirements act:write field:documentation
  - weight: -0.22
    features: >
      field:user_interfaces object:designs w:one
  - weight: -0.23
    features: >
      last:settle w:how+to
  - weight: -0.24
    features: >
      field:outside_services? w:it w:playwr
  - weight: -0.25
    features: >
      w:|+which
  - weight: -0.26
    features: >
      w:should
  - weight: -0.27
    features: >
      field:databases?
  - weight: -0.28
    features: >
      field:documentation?
  - weight: -0.29
    features: >
      last:mend w:compar+| w:in
  - weight: -0.3
    features: >
      w:only
  - weight: -0.32
    features: >
      field:databases
  - weight: -0.33
    features: >
      manner:opinion manner:opinion?
  - weight: -0.35
    features: >
      act:settle>other
  - weight: -0.36
    features: >
      w:how
  - weight: -0.37
    features: >
      w:not w:which
  - weight: -0.41
    features: >
      act:compare>other
  - weight: -0.42
    features: >
      w:compar
  - weight: -0.43
    features: >
      field:testing+
  - weight: -0.45
    features: >
      act:settle
  - weight: -0.46
    features: >
      act:write>documents
  - weight: -0.51
    features: >
      mood:question
  - weight: -0.52
    features: >
      w:for
  - weight: -0.53
    features: >
      longer:12
  - weight: -0.55
    features: >
      manner:tiny manner:tiny?
  - weight: -0.63
    features: >
      last:compare
  - weight: -0.64
    features: >
      act:compare
  - weight: -0.66
    features: >
      field:user_interfaces?
  - weight: -0.77
    features: >
      object:documents
