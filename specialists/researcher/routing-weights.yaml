# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.9
bands:
  - weight: 3.89
    features: >
      mood:question
  - weight: 1.88
    features: >
      act:compare>term
  - weight: 1.55
    features: >
      terms:1
  - weight: 1.5
    features: >
      act:examine>other
  - weight: 1.41
    features: >
      act:compare
  - weight: 1.32
    features: >
      term:a_comparison
  - weight: 1.3
    features: >
      act:compare>other
  - weight: 1.27
    features: >
      act:examine
  - weight: 1.22
    features: >
      terms:2
  - weight: 1.19
    features: >
      act:ask>other
  - weight: 1.02
    features: >
      last:compare
  - weight: 0.96
    features: >
      term:libraries_and_tools?
  - weight: 0.86
    features: >
      term:a_comparison?
  - weight: 0.84
    features: >
      term:a_comparison+
  - weight: 0.81
    features: >
      field:dependencies?
  - weight: 0.78
    features: >
      field:dependencies
  - weight: 0.69
    features: >
      term:finding_out?
  - weight: 0.65
    features: >
      w:vs
  - weight: 0.6
    features: >
      w:read+up
  - weight: 0.56
    features: >
      w:for
  - weight: 0.54
    features: >
      term:finding_out
  - weight: 0.52
    features: >
      w:whethe
  - weight: 0.51
    features: >
      act:examine>term
  - weight: 0.5
    features: >
      manner:vague+
  - weight: 0.47
    features: >
      w:for+us w:us
  - weight: 0.45
    features: >
      last:ask
  - weight: 0.44
    features: >
      w:altern
  - weight: 0.42
    features: >
      longer:20
  - weight: 0.41
    features: >
      w:altern+to
  - weight: 0.4
    features: >
      w:our
  - weight: 0.39
    features: >
      w:for+our w:need
  - weight: 0.38
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.37
    features: >
      w:us+|
  - weight: 0.36
    features: >
      term:a_dependency's_health?
  - weight: 0.35
    features: >
      w:|+see
  - weight: 0.34
    features: >
      term:a_dependency's_health
  - weight: 0.33
    features: >
      w:mira+que w:up+on
  - weight: 0.32
    features: >
      w:other+is w:tell+me w:to w:|+read
  - weight: 0.31
    features: >
      w:|+is
  - weight: 0.3
    features: >
      w:year+|
  - weight: 0.29
    features: >
      act:ask
  - weight: 0.28
    features: >
      w:we+use
  - weight: 0.27
    features: >
      object:decisions w:4+| w:on+how
  - weight: 0.26
    features: >
      w:mira w:work w:|+mira w:|+other
  - weight: 0.25
    features: >
      act:settle>other
  - weight: 0.24
    features: >
      w:enough w:switch+to
  - weight: 0.23
    features: >
      longer:12 w:genera w:is+there w:lodash w:place w:up w:with+it w:|+compar
  - weight: 0.22
    features: >
      w:|+how
  - weight: 0.21
    features: >
      last:describe manner:sweeping manner:sweeping? w:me w:pdf w:replac w:size w:use+|
  - weight: 0.2
    features: >
      w:both w:event+| w:need+to w:there w:to+it
  - weight: 0.19
    features: >
      w:claim w:rule w:to+know w:use w:we
  - weight: 0.18
    features: >
      field:databases manner:vague manner:vague? w:do+we w:fortun w:how w:i+need w:other w:printe
  - weight: 0.17
    features: >
      field:programming w:jump w:see+what w:|+one w:|+which
  - weight: 0.16
    features: >
      manner:opinion manner:opinion? w:4 w:acros w:common w:event w:label w:on+it w:recurr w:valida
      w:year
  - weight: 0.15
    features: >
      last:devise w:is w:know w:one w:over+| w:|+tell
  - weight: 0.14
    features: >
      act:mend>documents field:system_structure field:system_structure? w:packag w:servic+de
      w:single w:slug w:switch w:well w:|+i w:|+slug
  - weight: 0.13
    features: >
      act:settle term:libraries_and_tools w:best w:has w:justif w:mas w:someth w:which w:|+justif
  - weight: 0.12
    features: >
      field:localisation? field:payments field:payments? w:arabic w:binary w:calend w:cover w:geocod
      w:six w:|+find w:|+summar
  - weight: 0.11
    features: >
      field:cloud_costs? w:browse w:for+small w:mainta w:mainta+| w:one+| w:what w:work+out
      w:|+check
  - weight: 0.1
    features: >
      act:describe term:a_choice_between_two term:a_choice_between_two? w:good w:one+time w:read
      w:second+step w:see w:servic w:summar
  - weight: 0.09
    features: >
      w:abando w:compon w:mejor w:please+| w:pro w:pro+| w:stripe w:to+use w:whethe+there w:|+do
  - weight: 0.08
    features: >
      act:describe>other w:can+| w:for+thi w:formul w:instea+| w:out+what w:que w:|+work
  - weight: 0.07
    features: >
      field:security field:security? last:settle w:are+our w:do w:name w:please w:shop w:tre
      w:|+change w:|+pesqui
  - weight: 0.06
    features: >
      field:product_planning field:product_planning? manner:wish manner:wish? w:abando+| w:been
      w:clave w:de+entrad w:deprec w:doe+what w:entrad w:entrad+| w:mile w:pull w:select w:than
      w:that+doe w:what+are w:what+to w:would+we w:|+reques
  - weight: 0.05
    features: >
      act:write>documents field:mobile w:betwee w:bun w:contra w:design+our w:fail w:it+in w:its
      w:librer w:nos w:not w:pesqui w:put+it w:releas w:take+its w:there+| w:worksp w:worksp+|
      w:would w:|+say w:|+switch
  - weight: 0.04
    features: >
      object:requirements w:0+| w:2+0 w:argume w:best+| w:change w:ci w:cost w:depend w:editor w:em
      w:es w:existe w:go w:instea w:login w:look w:over w:pay w:redi w:retrie w:si w:small w:sync
      w:tarea w:tell w:there+s w:we+need w:which+is w:|+evalua w:|+everyo w:|+integr
  - weight: 0.03
    features: >
      act:make>other w:0 w:1 w:1+4 w:alguma w:can+not w:can+we w:check w:code+| w:convie w:cost+|
      w:da w:de+mapa w:down w:expres w:filter w:find w:fiscal w:five w:go+with w:hand w:handle w:hay
      w:i w:in+five w:lighte w:look+at w:mapa w:model w:movil+| w:nos+convie w:notifi+| w:nunca w:or
      w:para w:por w:que+librer w:retrie+| w:second w:should+we w:swap+| w:throug w:tool w:troubl
      w:upload w:versio+of w:|+con w:|+custom w:|+look w:|+que w:|+redi
  - weight: 0.02
    features: >
      act:devise>decisions field:law field:law? terms:3 w:2 w:5 w:actual w:approa w:audit w:better
      w:can+be w:client w:code w:compon+in w:con w:correo+| w:day+| w:define w:descon+| w:doe w:dos
      w:down+| w:editor+| w:essa w:everyo w:featur w:featur+| w:foi+descon w:go+| w:here w:here+|
      w:in w:integr w:it+down w:leer w:listin w:lock w:me+which w:mean w:movil w:nos+| w:nossa
      w:nota w:old w:on+| w:our+depend w:our+own w:our+| w:para+nos w:pdf+librar w:people+use
      w:proces w:projet w:proyec w:proyec+| w:put w:python w:que+se w:reques w:resear+how w:retry
      w:script w:set w:set+it w:someon+has w:staff w:step w:swap w:time w:tracki w:type+| w:use+thi
      w:what+would w:why+| w:|+cambia w:|+define w:|+got w:|+our w:|+put w:|+set w:|+someon
      w:|+staff w:|+upload
  - weight: -0.02
    features: >
      act:settle>term field:accessibility field:localisation field:search_engines
      field:search_engines? field:user_interfaces+ manner:irreversible manner:irreversible? w:200
      w:about w:accoun w:accoun+open w:addres w:admin w:alguie w:ante w:ante+de w:antigo w:anunci
      w:aparec w:app w:asking w:author w:backup w:becaus w:before w:book w:cada+versio w:call
      w:change+| w:click w:confir w:consta w:contai w:contin w:csv w:cuando w:da+para w:de+lista
      w:de+pedido w:defaul w:deveri w:diff w:do+it w:docume+| w:dot+| w:email w:end+up w:endpoi
      w:escolh w:escrit w:esta w:everyt w:exampl w:existe+| w:expens w:field w:file w:fit w:fix+it
      w:folder+| w:for+people w:full w:got w:green w:guide w:half w:happen w:header w:hint w:hit
      w:hook w:how+to w:is+shown w:isso w:issue w:it+so w:it+somewh w:json+| w:last w:leave w:menu
      w:minute w:minute+| w:missin w:no+vuelva w:nombre w:number w:of+docume w:off w:on+empty w:open
      w:order w:our+user w:output w:packag+| w:page+for w:pantal w:parame w:pasar w:pasar+| w:pasta
      w:paymen w:people+can w:people+who w:person+| w:pessoa w:plugin w:poder w:previe w:print
      w:privat w:progra w:qualqu w:que+no w:que+solo w:quital w:quital+| w:real w:recipe+| w:red
      w:result+| w:right+to w:saida w:saida+| w:screen+for w:screen+| w:send w:ser w:servid w:should
      w:sistem w:some+people w:somewh w:sort w:spread w:standa w:start w:step+| w:still w:suite
      w:tag+| w:ten w:test+for w:teste w:their+first w:they w:they+ll w:three w:to+read w:to+write
      w:togeth w:token+are w:turn w:turned w:type+in w:usabil w:valor w:versio w:versio+| w:vez
      w:vuelva w:vuelva+pasar w:what+you w:whatev w:which+of w:word w:worked w:writte w:you+can
      w:you+put w:|+browse w:|+da w:|+doe w:|+fake w:|+new w:|+no w:|+pin w:|+quital w:|+refact
      w:|+replac w:|+test w:|+that w:|+thing w:|+write w:|+you
  - weight: -0.03
    features: >
      act:examine>requirements act:make>checks act:make>documents last:prove manner:unknowns
      manner:unknowns? w:able w:able+to w:adicio w:album w:all w:api w:arquiv w:as w:be+able
      w:broken w:cambio w:cambio+| w:case+sensit w:chart w:checki w:comand w:commit w:contri
      w:corrig+| w:custom+write w:delive w:descri+how w:dialog w:differ+| w:dot w:fake w:file+|
      w:folder w:get+it w:goe w:holdin w:image w:implem+| w:inbox w:inside w:into w:invest+| w:it+on
      w:keyboa w:line w:ll w:log w:mis w:must w:nao w:next+person w:nobody w:now w:on+small
      w:only+by w:openin w:pagina w:pedido w:pin w:post+| w:protec+| w:puede w:quando w:que+lo
      w:reader+| w:refact w:remove w:result w:row w:search w:sensit w:sensit+| w:shown w:sign+up
      w:signat w:since w:that+sign w:their+own w:thing w:type w:up+in w:user+| w:want w:we+only
      w:xml w:|+adicio w:|+have w:|+hay w:|+in w:|+next w:|+quem w:|+they w:|+we
  - weight: -0.04
    features: >
      act:alter act:alter>other act:ask>term field:mobile? field:performance manner:later
      manner:later? w:acces w:al w:altern+| w:answer+| w:anythi+| w:at w:beginn w:build w:confus+|
      w:data w:differ w:end w:export w:feed w:give+out w:health+check w:http w:http+| w:if w:if+you
      w:import w:instal w:invest w:it w:it+out w:librar w:link w:member+| w:memory w:not+tell
      w:nothin w:on+every w:option+are w:our+xml w:page+| w:phone+| w:plan w:protec w:quem
      w:questi+in w:re w:revisa w:room w:room+| w:route w:run w:sabe w:se w:sin w:so w:trim
      w:trim+it w:until w:websoc w:where+i w:worker w:|+cookie w:|+drop w:|+give w:|+it w:|+only
      w:|+revisa w:|+run w:|+show w:|+so w:|+trim w:|+websoc
  - weight: -0.05
    features: >
      act:prove>checks act:write>checks field:distributed_work? field:identity field:performance+
      manner:wish+ w:abrir w:ao w:archiv w:are w:automa w:build+it w:button w:compar+| w:confus
      w:doc w:empty w:from w:grande w:grande+| w:health w:includ w:it+first w:it+s w:leak w:mi
      w:our+instal w:plain w:post w:readme w:releas+| w:report w:resolv w:resolv+| w:right w:same
      w:should+be w:sign w:so+that w:some w:subscr w:table+| w:their w:them w:them+| w:to+any
      w:verify w:you+re w:your w:|+feed w:|+fix w:|+just w:|+people w:|+resolv w:|+review w:|+server
  - weight: -0.06
    features: >
      act:devise>designs field:credentials field:credentials? field:databases?
      field:distributed_work w:anythi w:ask w:batch w:can w:config w:cookie w:cuenta w:del w:drop
      w:edit w:fix w:give+up w:implem+it w:it+should w:let+you w:list+| w:lista w:lo w:make+it
      w:member w:off+| w:reorde w:rest w:say w:signed w:tag w:that+| w:withou w:|+carry w:|+use
  - weight: -0.07
    features: >
      act:write>other w:after w:answer w:box w:carry w:carry+on w:choosi w:close+it w:custom+s
      w:descri w:downlo w:en w:first+| w:in+thi w:intern w:keep w:next w:of w:only w:out+how
      w:questi w:say+she w:she+could w:solo w:tela w:thi+releas w:to+say w:token w:write w:|+choosi
      w:|+update w:|+who
  - weight: -0.08
    features: >
      field:outside_services w:case w:just w:librar+| w:messag+| w:phone w:s+messag w:screen
      w:server w:she w:stay w:table w:update w:where w:who+can w:whole w:|+close w:|+report w:|+solo
  - weight: -0.09
    features: >
      act:settle>requirements field:observability? w:biblio w:com w:come w:implem w:no w:out
      w:person w:review w:that w:two w:when w:|+docume w:|+implem w:|+invest
  - weight: -0.1
    features: >
      act:prove w:be w:show w:view w:|+add
  - weight: -0.11
    features: >
      w:by w:close w:reader w:s w:what+s w:with w:|+make
  - weight: -0.12
    features: >
      act:devise field:outside_services? w:add w:anyone w:break w:let w:resear w:wrong w:|+resear
      w:|+with
  - weight: -0.13
    features: >
      act:alter>term manner:tiny+ w:find+out w:get w:list w:messag
  - weight: -0.14
    features: >
      manner:tiny manner:tiny? w:new w:people
  - weight: -0.15
    features: >
      act:make>designs last:alter w:dime w:module+| w:pick w:think w:|+build
  - weight: -0.16
    features: >
      act:make act:make>findings w:docume w:first w:make w:you w:|+what
  - weight: -0.17
    features: >
      field:interfaces_between_programs field:observability w:any w:every w:manual w:my w:of+thi
      w:what+do
  - weight: -0.18
    features: >
      field:operations? w:compar w:custom
  - weight: -0.19
    features: >
      manner:fault manner:fault? w:thi
  - weight: -0.2
    features: >
      field:performance? w:test w:who
  - weight: -0.21
    features: >
      field:accessibility? last:write
  - weight: -0.23
    features: >
      act:make>term w:module
  - weight: -0.25
    features: >
      w:page
  - weight: -0.27
    features: >
      field:testing field:testing? object:checks
  - weight: -0.29
    features: >
      act:devise>term term:finding_out+ w:give
  - weight: -0.3
    features: >
      object:designs
  - weight: -0.33
    features: >
      w:user
  - weight: -0.36
    features: >
      object:findings
  - weight: -0.39
    features: >
      act:order last:examine
  - weight: -0.41
    features: >
      act:mend
  - weight: -0.42
    features: >
      field:interfaces_between_programs? field:programming? mood:statement
  - weight: -0.44
    features: >
      field:user_interfaces
  - weight: -0.46
    features: >
      field:user_interfaces?
  - weight: -0.5
    features: >
      longer:6
  - weight: -0.51
    features: >
      act:ask>documents
  - weight: -0.69
    features: >
      field:documentation
  - weight: -0.74
    features: >
      last:make
  - weight: -0.84
    features: >
      field:documentation?
  - weight: -0.88
    features: >
      last:mend
  - weight: -1.13
    features: >
      object:documents
  - weight: -1.19
    features: >
      act:mend>other
