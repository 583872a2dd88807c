# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.45
bands:
  - weight: 3.56
    features: >
      terms:1
  - weight: 3.2
    features: >
      term:a_verdict_on_work?
  - weight: 2.99
    features: >
      w:automa
  - weight: 2.25
    features: >
      act:make>term
  - weight: 1.98
    features: >
      w:compro
  - weight: 1.77
    features: >
      w:test
  - weight: 1.74
    features: >
      term:ways_to_break_it
  - weight: 1.45
    features: >
      field:programming
  - weight: 1.36
    features: >
      term:writing_tests term:writing_tests?
  - weight: 1.23
    features: >
      w:merge
  - weight: 1.16
    features: >
      field:testing field:testing?
  - weight: 0.89
    features: >
      term:ways_to_break_it?
  - weight: 0.85
    features: >
      w:parser+|
  - weight: 0.81
    features: >
      term:a_verdict_on_work
  - weight: 0.8
    features: >
      w:input
  - weight: 0.79
    features: >
      act:ask>term
  - weight: 0.77
    features: >
      w:criter
  - weight: 0.67
    features: >
      act:examine>term
  - weight: 0.61
    features: >
      act:prove act:prove>term
  - weight: 0.6
    features: >
      w:go+throug
  - weight: 0.59
    features: >
      w:teste
  - weight: 0.57
    features: >
      w:thi+spec
  - weight: 0.56
    features: >
      w:it+doe
  - weight: 0.55
    features: >
      w:bug
  - weight: 0.52
    features: >
      w:bookin w:people
  - weight: 0.51
    features: >
      act:examine>requirements
  - weight: 0.49
    features: >
      w:not
  - weight: 0.45
    features: >
      w:suite
  - weight: 0.44
    features: >
      act:ask>other
  - weight: 0.43
    features: >
      last:prove w:broken
  - weight: 0.42
    features: >
      w:that
  - weight: 0.39
    features: >
      act:ask>checks
  - weight: 0.38
    features: >
      w:refact
  - weight: 0.35
    features: >
      w:prueba
  - weight: 0.34
    features: >
      act:prove>other
  - weight: 0.33
    features: >
      manner:fault manner:fault? w:automa+check w:check+that
  - weight: 0.31
    features: >
      w:break w:parser
  - weight: 0.29
    features: >
      w:spec
  - weight: 0.28
    features: >
      w:case w:check w:i+ve w:parte
  - weight: 0.27
    features: >
      act:ask object:checks w:is+thi w:thi
  - weight: 0.26
    features: >
      w:contra
  - weight: 0.25
    features: >
      act:make w:into
  - weight: 0.23
    features: >
      w:anythi w:of
  - weight: 0.22
    features: >
      manner:and_build_it manner:and_build_it? w:fix w:tre w:what+should w:|+go
  - weight: 0.21
    features: >
      w:get w:think+of w:|+have
  - weight: 0.2
    features: >
      last:examine w:each w:i+want w:main
  - weight: 0.19
    features: >
      last:ask w:covera w:just w:|+fix w:|+put
  - weight: 0.18
    features: >
      w:change w:critiq+thi
  - weight: 0.17
    features: >
      longer:20 w:diagno w:find w:fix+it w:have w:|+contra w:|+cover w:|+we
  - weight: 0.16
    features: >
      field:cloud_costs? term:tests w:bug+| w:two
  - weight: 0.15
    features: >
      field:operations w:princi w:princi+| w:|+automa
  - weight: 0.14
    features: >
      act:devise>term w:ante w:ante+de w:ci w:define w:every w:on w:teste+| w:|+define
  - weight: 0.13
    features: >
      act:devise>other act:make>checks term:tests? w:it+can w:our+test w:please w:please+| w:|+how
      w:|+is w:|+test
  - weight: 0.12
    features: >
      w:cover+it w:missin w:test+for w:we
  - weight: 0.11
    features: >
      act:alter>other act:examine w:commit w:could w:escrev+teste w:eye w:go w:quai w:|+quai
      w:|+suite
  - weight: 0.1
    features: >
      w:deploy w:micros w:set+up w:state w:|+tiene
  - weight: 0.09
    features: >
      field:dependencies object:requirements term:a_verdict_on_work+ w:are w:by+hand w:ci+| w:convie
      w:diff w:genera w:nos w:path w:path+| w:should w:son w:usar w:|+just w:|+que
  - weight: 0.08
    features: >
      w:addres w:are+flaky w:flaky w:flaky+| w:it+so w:sentid w:sistem w:test+are w:teste+para
      w:throug
  - weight: 0.07
    features: >
      act:settle>checks act:settle>term field:credentials field:credentials? w:code w:doe w:doe+what
      w:mvp w:mvp+| w:or w:person w:person+| w:propon w:real w:solo w:that+it w:ve w:|+build
      w:|+propon
  - weight: 0.06
    features: >
      act:settle>requirements last:make mood:statement w:discou w:form w:forma w:modulo w:pdf
      w:reprod w:search w:someth w:tester w:that+we w:think w:we+have
  - weight: 0.05
    features: >
      w:corrig w:do w:fake w:gasto w:i w:is w:relato w:relato+| w:size w:them+| w:under w:|+corrig
      w:|+fake w:|+set
  - weight: 0.04
    features: >
      act:prove>checks field:programming? w:corner w:diagno+| w:file w:find+out w:hand w:integr
      w:notice w:put w:screen w:search+| w:what w:|+make w:|+reprod
  - weight: 0.03
    features: >
      act:examine>other act:make>other manner:sweeping manner:sweeping? manner:wish manner:wish?
      w:access+| w:after w:agains w:algo w:browse+test w:calcul w:calcul+de w:carrin w:code+|
      w:endpoi w:endpoi+| w:escrib w:escrib+prueba w:fiscal w:if w:partne w:return w:saved
      w:saved+search w:sign+up w:so w:so+| w:test+suite w:that+keep w:them w:user w:write+test
      w:|+are w:|+escrib w:|+find
  - weight: 0.02
    features: >
      act:make>requirements act:write>decisions field:interfaces_between_programs?
      term:faults_in_a_spec+ terms:3 w:accept w:acros w:adr w:billin w:corrig+| w:da w:databa
      w:databa+| w:fail w:finish w:finish+| w:gap w:guide+| w:implem w:improv w:in+| w:integr+test
      w:let w:list w:mas w:me+what w:mode w:mode+| w:modulo+| w:offlin w:pull+reques w:que
      w:reques+| w:review+my w:second w:so+that w:test+or w:these w:tiene w:vece w:well w:with+test
      w:|+implem w:|+think w:|+what
  - weight: -0.02
    features: >
      act:alter>documents act:describe>documents last:write manner:later manner:later? w:0+| w:2
      w:2+0 w:3 w:acresc w:approv w:archit+| w:ask+for w:at w:avalia w:backlo w:base+de w:behave
      w:can+we w:case+| w:caso w:checko+| w:cli w:com+as w:comand w:commen+| w:como+voce w:conseq
      w:conseq+| w:cost w:d w:das w:de+dato w:deberi w:decide+| w:delete w:do+| w:esta w:everyt+in
      w:exempl w:exempl+de w:explic w:file+| w:first w:five w:for+new w:for+notifi w:format
      w:from+their w:give w:good w:guarda w:head w:hold w:is+it w:lay w:lay+out w:librar w:ll+do
      w:lo+que w:mai w:mejor w:menu w:menu+| w:micros+| w:mobile+app w:necesi w:need+to w:nossa
      w:nota w:on+phone w:or+no w:order w:other+is w:our+| w:page+for w:page+that w:page+| w:pagina
      w:pedido w:people+will w:phone w:phone+| w:pick+| w:pide w:prd w:precis+de w:priori+backlo
      w:proble w:proyec w:proyec+| w:que+es w:recome w:recome+| w:region+| w:releas w:releas+|
      w:repo w:reques w:requir+for w:ship w:shop w:side w:sigue w:source w:split w:stock+| w:stop
      w:stored w:su w:subscr w:summar w:take w:talk w:talk+to w:tell w:text w:to+offer w:todo
      w:togeth w:transl w:usuari+| w:view+| w:wareho+stock w:we+should w:what+you w:when w:worksp
      w:worksp+| w:worth w:would w:would+you w:|+avalia w:|+code w:|+descri w:|+explic w:|+give
      w:|+in w:|+invest w:|+lay w:|+other w:|+qual w:|+summar w:|+tell w:|+transl w:|+where
      w:|+wirefr w:|+would
  - weight: -0.03
    features: >
      field:localisation field:observability? field:performance w:4 w:4+| w:anothe w:anothe+|
      w:busca w:close w:com w:compon w:confir w:de+sistem w:depend w:did w:differ+thing w:direct
      w:diz+que w:down w:email w:export w:fit w:for+error w:for+thi w:front w:functi w:functi+|
      w:give+me w:has+to w:have+to w:here w:import w:import+| w:in+doc w:keep w:key+| w:live w:me
      w:melhor w:mobile w:model+| w:monoli w:move w:name w:nessa w:nos+| w:notifi+| w:off w:on+|
      w:other w:out+of w:out+what w:packag+| w:para w:para+nos w:paso w:pdf+librar w:plugin w:por
      w:portal w:probar w:projet w:python w:que+se w:queda w:quiere w:reason w:reason+| w:reorga
      w:review w:review+archit w:roadma w:rule+| w:sabe w:say+which w:should+be w:slot w:store+|
      w:team w:tem w:them+in w:they w:throug+it w:ticket w:to+run w:use+thi w:valida w:what+change
      w:while w:who+can w:write w:|+close w:|+get w:|+help w:|+lo w:|+readme w:|+redi w:|+say
      w:|+solo w:|+three
  - weight: -0.04
    features: >
      field:interfaces_between_programs+ field:operations? manner:vague manner:vague? w:alguma
      w:archit w:around w:audit w:busine+rule w:commen w:contra+| w:correo w:dame w:de+inicio
      w:decide w:decisi w:deve+ficar w:devolu w:dialog w:docstr w:en w:ficar w:for+them w:for+us
      w:form+| w:gente w:going w:half w:happen+when w:inicio w:inicio+| w:invest w:it+| w:last
      w:layer w:line w:me+where w:modela w:offer w:old w:onboar w:pay w:pick w:pro w:pro+| w:qual
      w:queue w:really+need w:redi w:region w:regist w:requis+| w:reserv w:result w:result+|
      w:revisa w:screen+| w:script w:servic+de w:store w:survey w:system w:tool w:try w:unders w:up
      w:view w:voce w:vs w:we+can w:what+are w:what+our w:what+to w:what+| w:why+| w:wirefr
      w:with+way w:writte w:you w:|+dame w:|+decide w:|+from w:|+revisa w:|+rewrit
  - weight: -0.05
    features: >
      act:ask>decisions field:localisation? field:user_interfaces? manner:vague+ terms:2 w:al w:any
      w:arquit+| w:banco w:bun w:call w:cancel w:chat w:claim w:config w:define+requis w:diz
      w:featur w:glance w:hay+| w:help w:includ w:its+own w:key w:left w:longer w:lose w:most
      w:no+longer w:nobody w:ou w:own+| w:pagina+de w:primei w:produt w:que+ya w:quero w:remind
      w:render w:requir w:right w:step+| w:stock w:storie+| w:three+differ w:usabil w:usuari
      w:way+to w:we+build w:we+keep w:what+we w:which+is w:work+| w:ya w:your w:|+check w:|+diz
      w:|+nobody w:|+quero w:|+why w:|+write
  - weight: -0.06
    features: >
      act:devise act:write act:write>other field:outside_services? w:0 w:altern+to w:as+opcoe w:base
      w:before w:cobert w:correc w:cut w:de w:de+negoci w:drop w:drop+| w:entre w:factur w:fortun
      w:happen w:histor+de w:instal w:its w:label w:mes w:negoci w:notifi w:opcoe w:our+depend
      w:over w:perdem w:priori w:projec w:promis w:promis+| w:regra w:regra+de w:tela w:ten+second
      w:thi+featur w:thread w:transa w:work w:|+priori w:|+when
  - weight: -0.07
    features: >
      act:examine>decisions act:order field:distributed_work w:de+usuari w:disena w:escopo w:escrit
      w:event+| w:everyt w:existe w:for+| w:handle w:here+| w:histor w:in w:invoic w:on+how
      w:opinio+| w:presup w:presup+| w:pricin w:s+wrong w:say w:se w:smalle w:to+| w:troubl w:we+ve
      w:where+should w:with w:wrong+with w:|+disena w:|+list w:|+people
  - weight: -0.08
    features: >
      act:ask>designs manner:fault+ w:anade w:busine w:clear w:client w:got w:idea+| w:know w:never
      w:pena w:people+keep w:propos w:read+up w:step w:struct w:up+on w:us+| w:want+to w:wareho
      w:why w:|+anade w:|+propos
  - weight: -0.09
    features: >
      act:describe>other field:product_planning+ manner:tiny+ w:1 w:app+| w:arquit w:betwee w:common
      w:con w:core w:critiq w:deve w:donde w:enough w:hay w:look w:manual w:our+user w:per w:precio
      w:record w:rule w:thi+releas w:told w:tracki w:what+s w:when+it w:|+critiq w:|+manual
  - weight: -0.1
    features: >
      last:describe last:settle w:it+s w:opinio w:questi w:turn w:would+we w:|+turn
  - weight: -0.11
    features: >
      last:mend longer:12 w:ask w:client+| w:doing w:open w:that+into w:what+would w:|+design
  - weight: -0.12
    features: >
      act:describe field:analytics field:analytics? field:distributed_work? w:abando w:calend
      w:delive w:like w:now+| w:own w:readme w:servic w:storie w:sync w:too
  - weight: -0.13
    features: >
      act:alter>requirements term:faults_in_a_spec term:faults_in_a_spec? w:featur+| w:more w:s
      w:see w:should+we w:will
  - weight: -0.14
    features: >
      field:documentation w:altern w:can w:differ w:page w:requis w:suppor w:you+d
  - weight: -0.15
    features: >
      field:performance? w:add w:for+our w:model w:only w:option w:playwr w:|+i
  - weight: -0.16
    features: >
      w:contri+| w:go+| w:|+add w:|+who
  - weight: -0.17
    features: >
      act:devise>designs act:settle field:documentation? field:mobile field:product_planning
      field:product_planning? manner:wish+ term:unreliable_results w:must w:server w:way
  - weight: -0.18
    features: >
      act:devise>decisions act:write>documents w:up+| w:where w:|+look
  - weight: -0.2
    features: >
      w:em
  - weight: -0.21
    features: >
      act:make>documents field:outside_services field:system_structure field:system_structure?
      w:is+there w:lo
  - weight: -0.22
    features: >
      w:cover w:exampl
  - weight: -0.23
    features: >
      act:compare>term act:mend w:can+not w:design w:new w:now
  - weight: -0.24
    features: >
      w:dashbo w:dashbo+| w:us w:whethe w:|+for
  - weight: -0.25
    features: >
      act:mend>other field:databases? w:better w:feel w:idea
  - weight: -0.26
    features: >
      w:button w:need w:packag w:|+como
  - weight: -0.27
    features: >
      field:mobile?
  - weight: -0.28
    features: >
      object:decisions w:our w:run w:there w:we+use
  - weight: -0.29
    features: >
      w:who w:|+compar
  - weight: -0.3
    features: >
      w:contri w:do+we w:which
  - weight: -0.31
    features: >
      w:from w:how
  - weight: -0.33
    features: >
      term:unreliable_results? w:use+|
  - weight: -0.34
    features: >
      w:how+to w:|+should
  - weight: -0.38
    features: >
      act:write>requirements field:dependencies?
  - weight: -0.4
    features: >
      w:|+it
  - weight: -0.41
    features: >
      w:app w:one
  - weight: -0.42
    features: >
      w:compar+|
  - weight: -0.43
    features: >
      act:compare>other field:databases
  - weight: -0.47
    features: >
      w:to
  - weight: -0.48
    features: >
      w:one+|
  - weight: -0.49
    features: >
      last:devise w:be w:|+which
  - weight: -0.51
    features: >
      w:compar
  - weight: -0.54
    features: >
      w:for
  - weight: -0.56
    features: >
      act:write>checks act:write>term
  - weight: -0.57
    features: >
      object:designs object:documents
  - weight: -0.58
    features: >
      act:settle>other manner:tiny manner:tiny?
  - weight: -0.59
    features: >
      w:how+should
  - weight: -0.6
    features: >
      w:use
  - weight: -0.71
    features: >
      w:test+|
  - weight: -0.72
    features: >
      act:compare
  - weight: -0.77
    features: >
      w:como
  - weight: -0.83
    features: >
      field:user_interfaces
  - weight: -0.98
    features: >
      last:compare
  - weight: -0.99
    features: >
      field:testing+
  - weight: -1.03
    features: >
      term:tests+
