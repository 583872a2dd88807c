# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.27
bands:
  - weight: 2.93
    features: >
      terms:1
  - weight: 2.4
    features: >
      term:a_verdict_on_work?
  - weight: 1.46
    features: >
      w:automa
  - weight: 1.3
    features: >
      act:make>term
  - weight: 1.19
    features: >
      term:ways_to_break_it
  - weight: 1.16
    features: >
      term:writing_tests term:writing_tests?
  - weight: 1.05
    features: >
      term:a_verdict_on_work
  - weight: 1.04
    features: >
      field:testing field:testing?
  - weight: 1.01
    features: >
      act:examine>requirements
  - weight: 0.87
    features: >
      act:ask>term
  - weight: 0.83
    features: >
      term:ways_to_break_it?
  - weight: 0.71
    features: >
      manner:fault manner:fault?
  - weight: 0.7
    features: >
      w:test
  - weight: 0.67
    features: >
      field:programming
  - weight: 0.65
    features: >
      w:two+people
  - weight: 0.63
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.61
    features: >
      w:compro
  - weight: 0.57
    features: >
      w:that
  - weight: 0.51
    features: >
      act:examine>term
  - weight: 0.46
    features: >
      field:cloud_costs? w:anythi
  - weight: 0.45
    features: >
      act:prove act:prove>term
  - weight: 0.43
    features: >
      field:operations w:cada+versio w:fail
  - weight: 0.42
    features: >
      mood:statement
  - weight: 0.41
    features: >
      w:ante w:ante+de
  - weight: 0.4
    features: >
      longer:20
  - weight: 0.38
    features: >
      w:on w:|+automa
  - weight: 0.37
    features: >
      act:ask
  - weight: 0.35
    features: >
      w:merge
  - weight: 0.34
    features: >
      field:programming? term:tests w:criter w:user
  - weight: 0.33
    features: >
      act:ask>other last:prove w:just
  - weight: 0.32
    features: >
      object:checks w:not w:parser
  - weight: 0.31
    features: >
      act:make last:examine w:check
  - weight: 0.3
    features: >
      term:tests?
  - weight: 0.29
    features: >
      w:change w:parser+|
  - weight: 0.28
    features: >
      object:requirements w:ci
  - weight: 0.27
    features: >
      last:ask w:go+throug
  - weight: 0.26
    features: >
      act:prove>other last:make w:input
  - weight: 0.25
    features: >
      w:could w:fix
  - weight: 0.24
    features: >
      w:change+| w:people w:two
  - weight: 0.23
    features: >
      act:ask>requirements manner:later manner:later? w:cada
  - weight: 0.22
    features: >
      act:devise>term w:i+want w:thi+spec w:throug w:type
  - weight: 0.21
    features: >
      w:break w:it+doe
  - weight: 0.2
    features: >
      act:alter>other act:ask>checks w:bookin w:parte w:run+in w:|+fix
  - weight: 0.19
    features: >
      w:find w:have w:on+thi
  - weight: 0.18
    features: >
      w:go w:nothin w:random w:suite
  - weight: 0.17
    features: >
      w:agains w:cope w:cope+| w:find+| w:i+ve w:is+thi w:teste w:versio w:you+find w:|+go w:|+que
  - weight: 0.16
    features: >
      w:de+cada w:into w:spec w:|+how
  - weight: 0.15
    features: >
      act:make>checks term:a_verdict_on_work+ w:automa+check w:check+that w:haga w:sistem w:thi
      w:to+break
  - weight: 0.14
    features: >
      act:examine w:broken w:five w:quai w:thing w:what+should w:|+have w:|+quai
  - weight: 0.13
    features: >
      act:make>designs manner:vague+ w:covera w:each w:else w:we w:|+do w:|+is w:|+make
  - weight: 0.12
    features: >
      w:bug w:case w:form w:state w:we+have
  - weight: 0.11
    features: >
      manner:unknowns manner:unknowns? w:anythi+in w:can+we w:commit w:finish w:get w:if+i w:princi
      w:princi+| w:there+anythi w:these w:think+of
  - weight: 0.1
    features: >
      terms:2 w:are w:critiq+thi w:do w:eye w:fail+| w:in+five w:please w:read w:tax
  - weight: 0.09
    features: >
      field:interfaces_between_programs w:contra w:differ+| w:everyo w:it+so w:of w:please+|
      w:run+throug w:|+everyo
  - weight: 0.08
    features: >
      act:settle>checks act:settle>term w:addres w:feed w:i w:lo w:user+storie w:ve w:what+you
  - weight: 0.07
    features: >
      act:prove>checks object:findings w:by+hand w:journe w:make w:que w:reason w:reason+| w:so
      w:test+for w:|+contra w:|+just
  - weight: 0.06
    features: >
      manner:sweeping manner:sweeping? w:algo w:bug+| w:code w:convie w:do+we w:if w:no w:prueba
      w:red w:refact w:second w:that+keep w:|+cover w:|+we
  - weight: 0.05
    features: >
      field:interfaces_between_programs+ field:interfaces_between_programs? field:payments
      manner:fault+ w:access+| w:cover+it w:deploy w:doe+what w:escrev+teste w:list w:main w:make+it
      w:modulo w:or w:over w:path w:path+| w:plano w:plano+de w:requir w:requir+| w:search
      w:search+| w:so+| w:storie w:that+it w:them+| w:think w:|+if w:|+suite w:|+test
  - weight: 0.04
    features: >
      act:devise>decisions field:operations? manner:tiny+ w:acros w:are+flaky w:click w:corner
      w:diagno w:diff w:differ w:endpoi w:endpoi+| w:esta+rama w:explic w:fake w:flaky w:flaky+|
      w:hand w:missin w:nos w:notice w:pdf w:rama w:real w:reques w:saved w:saved+search w:scope
      w:set+up w:someth w:son w:spec+for w:test+are w:teste+| w:tester w:that+we w:ticket+| w:under
      w:versio+| w:|+build w:|+check w:|+explic w:|+fake w:|+put w:|+say w:|+thing
  - weight: 0.03
    features: >
      act:write>documents longer:6 term:faults_in_a_spec+ w:access w:banco w:branch w:checko
      w:desenh w:desenh+arquit w:diagno+| w:escrib w:esta w:every w:exampl+| w:fiscal w:genera
      w:improv w:is+there w:messag w:our+test w:proyec w:proyec+| w:relato w:relato+| w:scope+|
      w:screen w:so+that w:teste+para w:there w:ticket w:what w:what+s w:write+test w:|+desenh
      w:|+escrib w:|+think
  - weight: 0.02
    features: >
      field:performance w:al w:api+| w:arquit w:arquit+| w:be w:billin w:calcul w:calcul+de
      w:criter+de w:diff+| w:discou w:doc+| w:escrib+prueba w:find+out w:finish+| w:give+it
      w:integr+test w:it+can w:its w:me+what w:modulo+de w:offlin w:page+for w:pagina w:precis+de
      w:pull+reques w:refere w:reques+| w:review+my w:satisf w:sign+up w:team w:test+suite w:them
      w:to+work w:well w:|+set w:|+with
  - weight: -0.02
    features: >
      field:security field:security? field:user_interfaces+ w:0+| w:1+0 w:2 w:2+0 w:accept
      w:accept+criter w:acces w:acresc w:all w:anade w:aos+pouco w:apart w:apart+| w:archit+|
      w:around w:ask+for w:back+| w:base+de w:before+we w:behave w:call w:chat w:claro w:claro+|
      w:coding w:coding+| w:commen+| w:como+voce w:compon w:comuni w:confir w:core w:corrig
      w:corrig+| w:data w:databa w:databa+| w:dato w:de+dato w:de+sistem w:decide w:decisi
      w:deve+ficar w:dialog w:dime w:diz w:do+they w:do+what w:docstr w:docume w:down w:e w:email+|
      w:entreg w:escopo+da w:escrev w:event w:everyt+in w:existi w:export w:faz w:featur w:ficar
      w:flow+for w:for+notifi w:form+| w:format w:front w:guarda w:guide w:happen w:has w:has+to
      w:have+to w:help w:in+our w:is+for w:it+would w:its+own w:know+how w:leave w:left w:ll w:ll+do
      w:mas+client w:mean w:mejor w:menu w:menu+| w:mobile+app w:move w:much w:need+to w:nessa
      w:nobody w:nos+| w:notifi+| w:of+thi w:offer w:on+phone w:onboar w:one+proces w:or+no w:out
      w:own+| w:para w:para+nos w:partne w:paso w:pedido w:phone+| w:pick w:portal w:pouco w:pouco+|
      w:proces w:produc+| w:produt w:protec w:que+es w:que+se w:quebra w:really w:redi w:reescr
      w:region w:requir+for w:requis+| w:reserv w:review w:revisa w:screen+| w:ship w:should+be w:si
      w:size w:sketch w:split w:store+| w:storie+for w:su w:summar w:suppor w:table w:take w:ten
      w:thirty w:to+take w:usabil w:valida w:vece w:voce w:what+change w:what+it w:what+we w:window
      w:worker w:write+user w:|+anade w:|+corrig w:|+decide w:|+dime w:|+diz w:|+escrev w:|+every
      w:|+faz w:|+in w:|+lo w:|+nobody w:|+one w:|+our w:|+plan w:|+revisa w:|+sketch w:|+solo
      w:|+summar w:|+what w:|+wirefr
  - weight: -0.03
    features: >
      act:write>decisions field:observability w:4 w:4+| w:about w:alguma w:archit w:as+opcoe w:audit
      w:base w:close w:comand w:correo w:custom+| w:d w:da w:dame w:de+negoci w:delete w:deserv
      w:devolu w:diez w:diez+vece w:doe+pdf w:doing w:error w:es w:factur w:for+them w:functi
      w:functi+| w:get+it w:glance w:going w:good w:happen+when w:hay+| w:head w:here w:hold
      w:in+doc w:label w:les w:lettin w:look+| w:mobile w:modela w:month w:name w:negoci w:notifi
      w:old w:opcoe w:opinia w:out+how w:page+that w:per w:perdem w:plan w:probar w:proble w:produc
      w:propos w:queda w:re w:really+need w:regist w:regra w:regra+de w:render w:reorga w:right
      w:roadma w:s w:script w:shop w:struct w:subscr w:tela w:thread w:throug+it w:togeth w:tool
      w:transa w:transl w:troubl w:unders w:use+thi w:vece+mas w:vs w:we+build w:we+keep w:we+re
      w:where+should w:while w:wirefr w:worth w:|+close w:|+code w:|+dame w:|+from w:|+includ
      w:|+propos w:|+transl w:|+where w:|+why
  - weight: -0.04
    features: >
      act:alter act:order field:dependencies field:product_planning field:product_planning?
      last:alter last:mend w:1 w:add w:as w:bun w:critiq w:de w:de+inicio w:deberi w:disena w:do+|
      w:donde w:drop w:duplic w:email w:entre w:everyt w:gente w:half w:here+| w:how+it w:if+we
      w:inicio w:inicio+| w:instal w:invoic w:it+as w:key w:key+| w:me+where w:most w:on+|
      w:our+depend w:out+of w:out+what w:outro w:person+| w:piece w:primei w:priori w:projec
      w:que+ya w:quero w:quiere w:remind w:requis w:rewrit w:sabe w:say+which w:slot w:stock
      w:ten+second w:them+in w:thi+one w:thinki w:turn w:wareho w:way+to w:week w:what+do
      w:what+give w:what+our w:when w:which+is w:work+out w:work+| w:ya w:your w:|+before w:|+critiq
      w:|+disena w:|+give w:|+list w:|+priori w:|+quero w:|+readme w:|+turn
  - weight: -0.05
    features: >
      act:ask>decisions act:describe>other act:make>other field:observability? w:0 w:altern+to
      w:app+| w:ask w:before w:betwee w:claim w:clear w:cobert w:commen w:como+se w:delive w:depend
      w:deve w:differ+thing w:em w:en w:existe w:fit w:for+error w:for+us w:give+me w:includ w:it+s
      w:line w:mvp w:mvp+| w:off w:open w:opinio+| w:other w:ou w:our+user w:packag+| w:pagina+de
      w:pena w:people+keep w:person w:presup w:presup+| w:pricin w:projet w:promis w:questi w:releas
      w:releas+| w:result w:result+| w:six w:to+| w:try w:usar w:want+to w:what+are w:who+can w:work
      w:would+you w:writte w:you+d w:you+do w:|+three w:|+when
  - weight: -0.06
    features: >
      act:alter>documents act:examine>decisions act:write>other w:any w:approv w:at w:busca
      w:can+not w:drop+| w:escrit w:event+| w:first w:first+| w:for+| w:fortun w:give w:got w:handle
      w:in w:is+it w:know w:longer w:manual w:mes w:never w:no+longer w:on+how w:own w:pay w:por
      w:primer w:primer+| w:promis+| w:record w:step+| w:store w:survey w:tell w:their w:they
      w:thi+featur w:three w:three+differ w:up+| w:us+| w:usuari+| w:with+way w:|+manual w:|+people
      w:|+rewrit w:|+tell
  - weight: -0.07
    features: >
      act:describe>documents w:calend w:correc w:cut w:define w:enough w:escopo w:for+our w:idea+|
      w:lose w:next w:opinio w:read+up w:se w:servic w:solo w:system w:to+run w:tracki w:up+on
      w:view w:what+| w:wrong w:|+define w:|+design w:|+i w:|+look
  - weight: -0.08
    features: >
      act:mend>other field:credentials field:credentials? field:performance? field:product_planning+
      w:abando w:go+| w:histor+de w:look w:model w:must w:precio w:readme w:see w:server w:should+we
      w:smalle w:storie+| w:usuari w:we+ve w:when+it w:would w:|+compar
  - weight: -0.09
    features: >
      act:devise>other field:localisation field:localisation? term:faults_in_a_spec
      term:faults_in_a_spec? term:unreliable_results? w:common w:con w:exampl w:featur+| w:histor
      w:it+| w:rule w:step w:sync w:thi+releas w:will w:with w:would+we
  - weight: -0.1
    features: >
      act:settle>requirements w:altern w:de+usuari w:design w:hay w:like w:me w:more w:packag
      w:s+wrong w:we+could w:write w:wrong+with w:|+get w:|+who
  - weight: -0.11
    features: >
      act:ask>designs mood:question w:client w:now+| w:told w:where w:why w:why+| w:|+should
      w:|+write
  - weight: -0.12
    features: >
      act:describe field:outside_services? w:button w:client+| w:should
  - weight: -0.13
    features: >
      field:analytics field:analytics? w:app w:better w:cover w:how w:that+into
  - weight: -0.14
    features: >
      act:examine>other w:us
  - weight: -0.15
    features: >
      act:mend w:contri w:contri+| w:only w:playwr w:up w:way
  - weight: -0.16
    features: >
      manner:opinion manner:opinion? w:dashbo w:dashbo+| w:what+would w:whethe
  - weight: -0.17
    features: >
      field:mobile field:outside_services last:describe manner:wish manner:wish? w:feel w:idea
      w:need
  - weight: -0.18
    features: >
      field:distributed_work w:now w:|+it
  - weight: -0.19
    features: >
      w:we+use
  - weight: -0.2
    features: >
      last:devise w:new w:our w:use+| w:who w:|+for
  - weight: -0.21
    features: >
      field:databases? w:one
  - weight: -0.22
    features: >
      act:alter>requirements longer:12 manner:upheaval manner:upheaval? w:how+should w:|+como
  - weight: -0.23
    features: >
      object:decisions
  - weight: -0.24
    features: >
      act:make>documents field:mobile? w:compar+|
  - weight: -0.25
    features: >
      act:write last:settle w:which
  - weight: -0.26
    features: >
      field:documentation w:compar w:from
  - weight: -0.28
    features: >
      act:devise act:devise>designs field:distributed_work? w:|+which
  - weight: -0.29
    features: >
      field:user_interfaces? w:how+to
  - weight: -0.3
    features: >
      w:test+| w:use
  - weight: -0.33
    features: >
      field:documentation? field:system_structure field:system_structure? w:one+|
  - weight: -0.34
    features: >
      act:write>checks act:write>term
  - weight: -0.35
    features: >
      act:compare>term
  - weight: -0.36
    features: >
      term:unreliable_results
  - weight: -0.39
    features: >
      field:dependencies? term:tests+ w:como
  - weight: -0.42
    features: >
      w:to
  - weight: -0.43
    features: >
      act:settle field:databases
  - weight: -0.44
    features: >
      w:for
  - weight: -0.48
    features: >
      act:write>requirements manner:tiny manner:tiny?
  - weight: -0.5
    features: >
      last:compare
  - weight: -0.51
    features: >
      object:documents
  - weight: -0.59
    features: >
      field:testing+
  - weight: -0.6
    features: >
      act:compare>other
  - weight: -0.61
    features: >
      field:user_interfaces
  - weight: -0.67
    features: >
      act:settle>other
  - weight: -0.78
    features: >
      act:compare
