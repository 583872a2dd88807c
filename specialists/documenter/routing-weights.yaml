# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.46
bands:
  - weight: 2.26
    features: >
      term:documents?
  - weight: 2.24
    features: >
      field:documentation
  - weight: 1.86
    features: >
      terms:1
  - weight: 1.51
    features: >
      object:documents term:documents
  - weight: 1.23
    features: >
      term:putting_it_in_writing?
  - weight: 1.22
    features: >
      term:putting_it_in_writing
  - weight: 1.13
    features: >
      act:describe
  - weight: 1.01
    features: >
      act:describe>other
  - weight: 0.86
    features: >
      field:operations?
  - weight: 0.82
    features: >
      terms:2
  - weight: 0.8
    features: >
      last:write
  - weight: 0.75
    features: >
      w:contri
  - weight: 0.73
    features: >
      act:write act:write>other
  - weight: 0.69
    features: >
      w:step
  - weight: 0.68
    features: >
      w:|+docume
  - weight: 0.66
    features: >
      act:write>documents
  - weight: 0.62
    features: >
      last:describe
  - weight: 0.59
    features: >
      w:instal
  - weight: 0.58
    features: >
      w:backup+|
  - weight: 0.57
    features: >
      w:thi+releas
  - weight: 0.56
    features: >
      w:page+that
  - weight: 0.55
    features: >
      w:docume w:how+to
  - weight: 0.52
    features: >
      w:give+it w:manual
  - weight: 0.51
    features: >
      w:what+change
  - weight: 0.5
    features: >
      act:alter>documents
  - weight: 0.48
    features: >
      w:they+ll
  - weight: 0.47
    features: >
      w:releas w:releas+|
  - weight: 0.46
    features: >
      w:write
  - weight: 0.44
    features: >
      act:ask>term w:creati w:sabe
  - weight: 0.43
    features: >
      longer:20
  - weight: 0.42
    features: >
      field:localisation?
  - weight: 0.41
    features: >
      act:alter>term w:for+people
  - weight: 0.4
    features: >
      manner:vague+ w:|+write
  - weight: 0.38
    features: >
      term:readers w:databa+| w:escrit
  - weight: 0.35
    features: >
      w:backup
  - weight: 0.34
    features: >
      field:databases? w:guide w:in+thi w:passo w:passo+passo
  - weight: 0.33
    features: >
      field:databases w:part
  - weight: 0.32
    features: >
      w:como w:|+manual
  - weight: 0.31
    features: >
      w:new+contri w:readme
  - weight: 0.3
    features: >
      w:follow w:is+for w:setup w:so+| w:that+say w:true+| w:unders w:|+give
  - weight: 0.29
    features: >
      last:ask
  - weight: 0.28
    features: >
      term:readers? w:new
  - weight: 0.27
    features: >
      act:mend>term field:interfaces_between_programs+ w:change w:outsid
  - weight: 0.26
    features: >
      w:exampl w:front w:guide+| w:|+update
  - weight: 0.25
    features: >
      manner:fault manner:fault? w:doc w:skip w:thi w:true
  - weight: 0.24
    features: >
      w:clean w:longer w:no+longer w:option w:|+every w:|+got w:|+with
  - weight: 0.23
    features: >
      w:0+| w:it+out w:tool
  - weight: 0.22
    features: >
      act:make>other act:prove>other w:tool+| w:|+never
  - weight: 0.21
    features: >
      act:mend>documents w:never w:since w:update w:|+nobody
  - weight: 0.2
    features: >
      w:databa w:exampl+| w:for+| w:ll w:machin+|
  - weight: 0.19
    features: >
      w:nobody w:page w:what
  - weight: 0.18
    features: >
      w:about w:change+| w:code+| w:explai w:give w:head w:know+how w:machin w:only+one w:our
      w:questi+| w:restau w:tag w:to+cut w:told w:|+explai
  - weight: 0.17
    features: >
      field:observability w:config w:in w:issue w:out+of w:team w:who+know w:|+summar
  - weight: 0.16
    features: >
      w:algori w:deixa w:got w:|+deixa w:|+in
  - weight: 0.15
    features: >
      act:ask>documents act:examine act:examine>other field:observability? manner:vague
      manner:vague? w:format w:of+file w:option+| w:plain w:que+solo w:user+guide w:with+code
      w:|+what
  - weight: 0.14
    features: >
      w:0 w:i+m w:m w:our+user w:refere w:repo w:summar w:|+someon
  - weight: 0.13
    features: >
      act:order field:localisation w:3 w:at w:at+3 w:chat w:into w:ningue w:questi w:rename w:thread
      w:whoeve w:|+add w:|+ningue w:|+readme w:|+whoeve
  - weight: 0.12
    features: >
      field:documentation? object:findings w:existe+| w:only w:out+for w:que+ya w:quital+| w:syntax
      w:syntax+| w:what+s w:|+tell
  - weight: 0.11
    features: >
      manner:unknowns manner:unknowns? w:add w:break w:find+it w:is+on w:it+somewh w:people
      w:people+keep w:person+| w:say w:six w:someon w:their+own w:three w:who
  - weight: 0.1
    features: >
      act:make act:prove w:como+se w:for+our w:in+guide w:it w:people+who w:quital w:refere+|
      w:sigue w:them+in w:where w:write+it w:ya w:|+doc w:|+quital
  - weight: 0.09
    features: >
      act:examine>findings act:settle>requirements w:ainda w:cut w:docume+| w:existe w:openin w:own
      w:projec w:proyec w:sectio w:see w:solo w:somewh w:them w:them+| w:worked
  - weight: 0.08
    features: >
      w:4 w:agree w:bring w:i w:it+| w:just+list w:option+are w:sectio+in w:that+| w:their w:|+bring
      w:|+implem w:|+we
  - weight: 0.07
    features: >
      last:make w:add+docstr w:answer w:contri+| w:every w:exit+code w:filter w:hook w:last w:lo
      w:parser+| w:person w:proxy w:proxy+| w:proyec+| w:que w:same w:shared w:they w:|+i w:|+only
      w:|+que w:|+transl
  - weight: 0.06
    features: >
      field:mobile field:outside_services manner:tiny+ w:al w:antigo w:ask w:defaul w:descri w:help
      w:plugin w:s w:subscr+| w:table+| w:transl w:turn w:use+| w:want+to w:|+test w:|+turn
  - weight: 0.05
    features: >
      field:outside_services? manner:sweeping manner:sweeping? w:antigo+| w:anyone w:call w:caught
      w:comman w:corrig w:doc+| w:enviro+variab w:going+from w:list+| w:make w:page+on w:parser
      w:put w:tell w:write+one w:|+corrig w:|+make w:|+partne w:|+put
  - weight: 0.04
    features: >
      field:search_engines field:search_engines? manner:tiny manner:tiny? w:are+not w:assess
      w:assess+| w:code w:comand w:exit w:get+it w:includ+| w:integr w:key+| w:lista w:maquin w:my
      w:need w:on+how w:one+| w:page+for w:partne w:readme+| w:test+| w:view w:want w:|+correc
      w:|+people
  - weight: 0.03
    features: >
      act:make>findings field:privacy? w:behavi w:commen w:criter w:da+lista w:decide w:everyw+|
      w:exist+| w:feed w:from+our w:give+them w:how w:implem w:is+wall w:its w:keep w:know w:me+your
      w:newcom w:numa w:of w:one w:padrao w:padrao+do w:pagina w:pricin w:proper w:public w:read+|
      w:receiv w:refact w:requir w:requir+| w:se w:servic w:stay w:store+| w:strang w:subscr w:table
      w:text w:to+read w:use w:user w:valor+padrao w:variab w:wall+of w:webhoo w:webhoo+| w:word
      w:|+could w:|+refact w:|+regist w:|+rename w:|+where
  - weight: 0.02
    features: >
      w:10 w:10+| w:aceite w:album w:antigo+contin w:attach w:atuali w:batch w:by+one w:caso w:cli
      w:config+file w:contin w:correc w:corrig+| w:count+is w:criter+de w:da w:de+aceite
      w:descri+how w:dialog w:discou w:docume+como w:else w:endpoi w:endpoi+| w:everyt+in w:everyw
      w:exist w:file w:going w:guide+for w:how+it w:implem+| w:includ w:is+off w:limite w:limpa
      w:limpa+| w:link+| w:lista+vazia w:manage w:mark w:mesmo w:mismo w:mobile w:mobile+app w:muda
      w:nested w:new+one w:off+by w:out w:pagina+| w:parte w:pas w:privat w:protec+| w:prueba+|
      w:public+| w:quem+tem w:regist w:reorga w:same+| w:save w:see+their w:show+it w:sign+our w:so
      w:store w:take+its w:they+should w:troubl w:usar w:valor w:verify w:view+| w:wall w:with+test
      w:write+guide w:you+re w:|+actual w:|+atuali w:|+de w:|+exampl w:|+for w:|+get w:|+no
      w:|+privat w:|+quem w:|+reorga w:|+server w:|+should
  - weight: -0.02
    features: >
      act:ask>checks act:examine>decisions field:law field:law? w:1+4 w:2 w:2+| w:accoun+| w:admin
      w:age w:answer+| w:anythi+| w:aparec w:aplica w:arquit w:arquiv w:automa+check w:bad w:balanc
      w:base w:becaus w:becaus+we w:betwee w:big w:box w:break+| w:build+| w:busine w:by+hand
      w:calcul w:calend w:camara w:carry w:case+| w:check+that w:chunk w:chunk+| w:click w:close
      w:come+out w:commit w:common w:contai w:cookie w:date+| w:decima w:decima+| w:define+que
      w:deploy w:direct w:disena w:do+we w:doe w:dos w:dump w:duplic w:entreg+| w:event+| w:eviden
      w:export+| w:fail+| w:failin w:fake w:fetch w:field w:field+| w:file+name w:fix w:folder+|
      w:for+one w:fuga w:fuga+de w:full w:handle w:hay+fuga w:haz w:her w:here+| w:hidden w:html
      w:ignore w:in+code w:in+half w:instal+| w:instea+of w:intern w:is+cancel w:is+hardco w:is+it
      w:isso w:it+at w:it+in w:just w:leitor+de w:log+| w:look+at w:me+throug w:me+which w:me+|
      w:messag+| w:model w:move+it w:much w:name+| w:nao w:need+to w:notifi w:off+| w:on+my
      w:one+time w:only+| w:or+no w:order+| w:our+depend w:our+servic w:out+at w:output w:outro
      w:page+| w:pantal+| w:parame w:passwo w:pedido+| w:people+| w:please w:por+que w:print
      w:probar w:produc+| w:pueda w:quanti w:que+es w:query w:quiere w:random w:rate w:real w:reset
      w:restar w:return w:revisa w:right w:row+| w:rule+| w:run+in w:safe w:sale w:saved
      w:second+step w:sessio w:settin w:single w:sql w:start w:switch w:take w:tapala w:tapala+|
      w:tela+| w:test+for w:there+s w:there+| w:throug+what w:time+| w:title w:to+one w:to+render
      w:togeth w:transa w:try w:turn+it w:type+| w:typo w:typo+in w:until w:us+| w:usuari w:ve w:vez
      w:we+ask w:we+build w:we+can w:we+use w:what+people w:what+should w:whatev w:why w:write+adr
      w:write+spec w:you+can w:|+all w:|+automa w:|+can w:|+disena w:|+do w:|+encuen w:|+fail
      w:|+filter w:|+go w:|+have w:|+haz w:|+it w:|+keep w:|+look w:|+move w:|+nothin w:|+other
      w:|+page w:|+point w:|+produc w:|+review w:|+revisa w:|+se w:|+stop w:|+tapala w:|+upload
      w:|+walk w:|+which w:|+why w:|+work
  - weight: -0.03
    features: >
      act:devise>designs act:examine>requirements act:mend field:analytics field:analytics?
      longer:12 manner:irreversible manner:irreversible? manner:upheaval manner:upheaval? w:accoun
      w:achiev w:adr w:again w:again+| w:all w:all+| w:along w:ante w:api w:audito w:audito+de
      w:back w:better w:browse w:bug+| w:cache w:cancel+| w:check w:checko w:clear w:client w:count
      w:cuenta w:date w:dato w:de+memori w:depend w:differ w:eleven w:em w:email+| w:encuen w:end+up
      w:entreg w:event w:export w:failed w:for+offlin w:formul w:forum w:forum+| w:from w:genera
      w:go+throug w:good w:have+not w:header+| w:here w:how+we w:implem+it w:in+our w:input w:instea
      w:lancam w:lancam+| w:large w:leave w:lector w:lector+de w:leitor w:long w:lose w:make+that
      w:mas w:member w:month w:of+commen w:off w:offlin+mode w:on w:on+every w:on+one w:out+how
      w:pantal w:pedido w:per w:point w:publis w:puede w:read w:reason+| w:relato w:relato+|
      w:remove w:render+| w:reques+| w:retrie w:retrie+| w:risky w:rule w:search w:secret+| w:segura
      w:set w:si w:spec+for w:still w:string w:tela w:test+that w:time+out w:to w:togeth+| w:trying
      w:using w:vece w:walk w:was w:we+actual w:we+ll w:week w:what+happen w:what+would w:which
      w:who+has w:with+it w:work+out w:would+you w:|+are w:|+everyo w:|+hay w:|+sort w:|+there
  - weight: -0.04
    features: >
      act:prove>checks field:programming? w:1 w:addres+| w:approv w:are w:bot w:commen+| w:do+what
      w:drop w:error w:fail w:fix+it w:folder w:form w:four w:goe w:have w:header w:line w:login
      w:memori w:offlin w:para w:pdf w:read+up w:reason w:resolv w:set+up w:sin w:sort w:tell+me
      w:thing+that w:under w:we w:what+| w:year w:|+build w:|+como w:|+if w:|+remove w:|+set
      w:|+show w:|+use
  - weight: -0.05
    features: >
      act:examine>term field:testing+ w:actual w:anythi w:are+we w:case w:ci w:come w:crash w:downlo
      w:each w:es w:everyo w:finish+| w:in+| w:it+on w:log w:next w:script w:secret w:thing+| w:todo
      w:when+it w:whole w:work+| w:|+faz w:|+our
  - weight: -0.06
    features: >
      act:alter act:devise>decisions field:credentials field:dependencies? last:mend w:4+| w:agains
      w:api+| w:bug w:can+not w:cancel w:down+| w:explic w:faz w:first+| w:for+it w:hand w:hardco
      w:it+down w:look w:messag w:missin w:over w:render w:review w:show w:someth w:that w:ticket+|
      w:type w:up w:up+on w:upload w:user+| w:way w:what+are w:will w:would w:wrong w:|+before
      w:|+explic
  - weight: -0.07
    features: >
      act:write>checks last:prove w:automa w:email w:finish w:happen w:has w:it+as w:les w:make+them
      w:must+not w:pickin w:proble+| w:produc w:second w:send w:should+pickin w:so+we w:spec
      w:state+| w:test w:they+d w:we+stop w:|+state w:|+when
  - weight: -0.08
    features: >
      act:alter>other act:make>checks act:write>decisions field:interfaces_between_programs
      field:user_interfaces+ object:designs w:addres w:build w:can+be w:conseq w:conseq+| w:feel
      w:is w:logic w:of+thi w:out+| w:passar w:passar+por w:proble w:reques w:retry w:slot
      w:tell+whethe w:to+do w:two w:writte w:|+is w:|+read
  - weight: -0.09
    features: >
      w:after w:could w:direto w:on+phone w:order w:other w:report w:row w:site w:so+that w:step+|
      w:there w:we+could w:which+is w:|+find w:|+new
  - weight: -0.1
    features: >
      field:interfaces_between_programs? longer:6 term:text_that_has_aged w:as w:com w:custom w:deve
      w:en w:esta w:hay w:land w:must w:name w:phone+| w:size w:ticket w:what+to w:|+so
  - weight: -0.11
    features: >
      act:mend>other term:text_that_has_aged? w:by w:if w:not w:quote w:with+no w:work w:|+app
  - weight: -0.12
    features: >
      field:dependencies field:distributed_work field:performance w:banco w:de w:module w:remind
      w:when
  - weight: -0.13
    features: >
      act:ask act:make>requirements last:alter w:contra w:convie w:down w:ou w:phone w:state
      w:whethe
  - weight: -0.14
    features: >
      w:d w:how+should w:nota w:run
  - weight: -0.15
    features: >
      object:checks w:or w:you
  - weight: -0.16
    features: >
      field:credentials? last:compare last:settle w:dashbo w:make+it
  - weight: -0.17
    features: >
      act:write>requirements field:distributed_work? field:payments w:app w:be w:before w:requis+|
      w:unused w:|+how
  - weight: -0.18
    features: >
      field:payments? w:helper w:thing w:time
  - weight: -0.19
    features: >
      field:testing field:testing? w:empty w:go w:import
  - weight: -0.2
    features: >
      field:identity w:line+| w:|+delete
  - weight: -0.21
    features: >
      act:ask>other w:can w:nota+de
  - weight: -0.22
    features: >
      field:accessibility w:stop w:throug
  - weight: -0.23
    features: >
      last:examine manner:fault+ w:delive w:first w:requis
  - weight: -0.24
    features: >
      field:accessibility? w:|+descri
  - weight: -0.25
    features: >
      field:identity? last:devise term:documents+
  - weight: -0.26
    features: >
      act:make>documents
  - weight: -0.27
    features: >
      act:compare>other
  - weight: -0.29
    features: >
      act:compare act:settle act:write>term field:security field:security? field:system_structure
      field:system_structure?
  - weight: -0.3
    features: >
      w:delete
  - weight: -0.31
    features: >
      manner:wish+ w:docstr
  - weight: -0.32
    features: >
      w:new+user
  - weight: -0.33
    features: >
      w:do
  - weight: -0.34
    features: >
      act:settle>other w:do+|
  - weight: -0.36
    features: >
      act:devise>other object:decisions
  - weight: -0.37
    features: >
      field:performance?
  - weight: -0.38
    features: >
      mood:statement w:featur w:for+new
  - weight: -0.43
    features: >
      field:user_interfaces? manner:and_build_it manner:and_build_it?
  - weight: -0.46
    features: >
      field:mobile?
  - weight: -0.47
    features: >
      manner:wish manner:wish?
  - weight: -0.48
    features: >
      act:devise
  - weight: -0.54
    features: >
      field:user_interfaces
  - weight: -0.55
    features: >
      object:requirements
  - weight: -0.56
    features: >
      act:describe>term
  - weight: -0.88
    features: >
      act:make>term
  - weight: -1.0
    features: >
      field:product_planning field:product_planning?
  - weight: -1.34
    features: >
      mood:question
