# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -2.9
bands:
  - weight: 2.56
    features: >
      field:credentials?
  - weight: 2.45
    features: >
      field:credentials
  - weight: 2.28
    features: >
      terms:1
  - weight: 2.14
    features: >
      field:identity
  - weight: 2.05
    features: >
      field:identity?
  - weight: 1.92
    features: >
      field:security field:security?
  - weight: 1.56
    features: >
      field:privacy?
  - weight: 1.37
    features: >
      terms:2
  - weight: 1.24
    features: >
      term:who_may_do_what term:who_may_do_what?
  - weight: 1.17
    features: >
      field:privacy term:proof_of_who_you_are+
  - weight: 1.0
    features: >
      field:payments
  - weight: 0.97
    features: >
      field:payments?
  - weight: 0.91
    features: >
      field:payments+
  - weight: 0.9
    features: >
      w:you
  - weight: 0.87
    features: >
      term:other_people's_things term:other_people's_things?
  - weight: 0.82
    features: >
      act:ask>other w:us
  - weight: 0.81
    features: >
      w:our
  - weight: 0.8
    features: >
      w:their
  - weight: 0.74
    features: >
      field:outside_services?
  - weight: 0.7
    features: >
      w:card w:name w:pay
  - weight: 0.69
    features: >
      longer:20 w:we
  - weight: 0.68
    features: >
      manner:hands_off manner:hands_off? w:if
  - weight: 0.67
    features: >
      w:can
  - weight: 0.66
    features: >
      field:interfaces_between_programs?
  - weight: 0.64
    features: >
      field:interfaces_between_programs
  - weight: 0.63
    features: >
      w:try
  - weight: 0.61
    features: >
      term:anyone_at_all term:anyone_at_all? w:us+|
  - weight: 0.6
    features: >
      mood:statement w:campo
  - weight: 0.59
    features: >
      longer:12 w:as
  - weight: 0.56
    features: >
      w:verify
  - weight: 0.54
    features: >
      last:mend w:formul
  - weight: 0.53
    features: >
      w:escrib w:tarjet w:where
  - weight: 0.52
    features: >
      act:write>checks w:|+no
  - weight: 0.51
    features: >
      field:outside_services w:still w:that
  - weight: 0.5
    features: >
      act:mend w:get w:their+own
  - weight: 0.49
    features: >
      field:identity+ w:if+you
  - weight: 0.48
    features: >
      w:html w:user
  - weight: 0.47
    features: >
      field:databases term:someone_hostile term:someone_hostile? w:link w:patche w:sql
  - weight: 0.46
    features: >
      w:downlo w:open w:|+make
  - weight: 0.45
    features: >
      w:client w:let w:see w:they
  - weight: 0.43
    features: >
      field:databases? w:direcc w:people w:time w:url w:usuari
  - weight: 0.42
    features: >
      act:make>findings w:publis w:test+that
  - weight: 0.41
    features: >
      terms:3
  - weight: 0.4
    features: >
      w:file
  - weight: 0.39
    features: >
      w:aceita w:addres w:de w:s
  - weight: 0.38
    features: >
      act:devise>decisions act:mend>other w:get+you w:re w:render w:webhoo w:with w:you+in
  - weight: 0.37
    features: >
      w:any w:else w:quiero w:shoppe
  - weight: 0.36
    features: >
      w:autent w:do w:how w:in+| w:navega w:withou
  - weight: 0.35
    features: >
      w:reserv+con w:user+|
  - weight: 0.34
    features: >
      object:checks w:call w:paying w:paying+| w:todo w:token
  - weight: 0.33
    features: >
      w:contai w:enough+| w:receiv w:source w:webhoo+|
  - weight: 0.32
    features: >
      act:make>checks manner:sweeping manner:sweeping? term:proof_of_who_you_are
      term:proof_of_who_you_are? w:conseg+se w:could w:enough w:it+first w:mark w:sin w:whatev
  - weight: 0.31
    features: >
      field:credentials+ w:allow w:con w:conseg w:debug w:impede w:into w:isso+| w:leak+| w:make+it
      w:prove w:runboo w:runboo+for w:write+runboo w:|+can w:|+custom w:|+impede w:|+run w:|+update
  - weight: 0.3
    features: >
      act:compare>other last:examine w:anythi w:before w:see+their w:server w:to+do w:use+someth
  - weight: 0.29
    features: >
      w:add+test w:can+change w:else+s w:plain w:run w:vended w:|+allow
  - weight: 0.28
    features: >
      field:operations? object:findings w:can+see w:da+para w:entrar w:file+| w:no w:passwo
      w:que+client w:servid w:|+da w:|+tem
  - weight: 0.27
    features: >
      field:dependencies w:anythi+| w:aplica+| w:banco+| w:custom w:identi w:member w:parent w:reset
  - weight: 0.26
    features: >
      w:addres+| w:admini w:agains w:checki w:de+admini w:found w:http w:is+there w:link+| w:puede
      w:reserv w:valor w:way w:what+to
  - weight: 0.25
    features: >
      act:make manner:and_build_it manner:and_build_it? w:banco w:bank w:compra w:has+no w:once+if
      w:she+could w:team w:that+| w:use+| w:were w:you+can w:|+api w:|+verify
  - weight: 0.24
    features: >
      term:input_that_gets_run+ w:hide w:how+would w:normal w:own w:paymen w:read w:severa w:sharin
  - weight: 0.23
    features: >
      act:order w:again w:again+| w:api+| w:carry w:in+file w:panel+de w:parser+| w:same w:she
      w:submit w:there w:update w:use w:|+build
  - weight: 0.22
    features: >
      w:aplica w:assess w:assess+| w:busine w:gift w:gift+card w:out+| w:panel w:photo w:post+|
      w:send w:|+config
  - weight: 0.21
    features: >
      w:confir w:dato+de w:de+cada w:de+pago w:direcc+| w:fall w:forum w:in w:parall+| w:person
      w:readin w:sent w:stripe w:to+any w:visito w:wrong w:|+look
  - weight: 0.2
    features: >
      term:defences term:defences? w:all w:been w:custom+want w:email w:file+it w:instal+|
      w:is+admin w:isso w:look+at w:member+| w:requir w:site w:state w:thing w:when+order w:|+do
  - weight: 0.19
    features: >
      act:alter w:1 w:d w:de+sesion w:inicio w:inicio+de w:look w:more w:not+| w:on w:permit
      w:sesion w:up+in w:want+to w:|+we
  - weight: 0.18
    features: >
      field:distributed_work last:compare w:blank w:busca w:conser w:conser+| w:self w:to+use
      w:valida+| w:|+conser
  - weight: 0.17
    features: >
      w:app+| w:break w:compan w:dado w:en w:every w:explai w:in+page w:in+parall w:messag+| w:over
      w:parall w:profil w:remove w:reques w:run+as w:short w:single w:tap w:tap+| w:their+accoun
      w:we+re w:|+en w:|+explai w:|+remove
  - weight: 0.16
    features: >
      w:accoun w:answer w:da w:gb w:numero w:podria w:proof w:proper w:servic w:tamper w:to+regist
      w:where+would w:would w:|+check w:|+close w:|+con
  - weight: 0.15
    features: >
      term:who_may_do_what+ w:abused w:abused+| w:close+it w:commen+| w:custom+s w:d+like w:dado+de
      w:fix+it w:has w:i+d w:is+empty w:price w:que w:recupe w:serve w:tem
  - weight: 0.14
    features: >
      act:settle>decisions manner:unknowns manner:unknowns? w:app w:aviso w:compro w:creden w:everyo
      w:factor w:failin w:featur+| w:fetch w:invita w:make+app w:micros w:nos w:patien w:regist
      w:reposi w:review w:s+messag w:save w:sem w:ship w:subscr w:them+| w:throug w:two+factor
      w:with+their w:|+people
  - weight: 0.13
    features: >
      act:mend>documents term:danger term:danger? w:browse w:compar+| w:copia w:dato w:de+otro
      w:enviro+| w:guide+for w:it+out w:oculta w:oculta+| w:otro w:outro w:pedido+de w:produt
      w:propoe w:reach w:reposi+| w:s+data w:they+can w:used w:used+| w:user+s w:ver w:ver+pedido
      w:web w:websoc w:when w:who w:will w:write w:|+propoe w:|+should w:|+websoc
  - weight: 0.12
    features: >
      term:input_that_gets_run term:input_that_gets_run? w:able w:able+to w:acessa w:actual w:al
      w:amenaz w:anothe w:aplica+en w:be+able w:by w:conta w:contra w:contra+| w:de+outro w:devuel
      w:let+people w:na w:not w:out+how w:outro+| w:pantal+de w:post w:prd w:redise w:would+you
      w:|+keep w:|+permit w:|+redise w:|+there
  - weight: 0.11
    features: >
      act:alter>other field:user_interfaces+ term:taking_what_is_not_theirs
      term:taking_what_is_not_theirs? w:arquit+de w:checko w:custom+| w:do+not w:fake w:front w:lock
      w:na+tela w:nunca w:someth w:start+with w:suppor w:that+they w:them w:upgrad w:yaml w:|+accept
  - weight: 0.1
    features: >
      act:describe>documents w:atuali w:block w:block+it w:contin w:correo w:del w:draft w:elige
      w:empty w:guest w:her w:librer w:librer+para w:loadin w:multi w:multi+tenant w:of+our w:off
      w:resolv w:sair w:server+| w:set w:si w:tenant w:tenant+| w:want w:with+one w:|+atuali
      w:|+block w:|+elige w:|+guest w:|+if w:|+is
  - weight: 0.09
    features: >
      w:abre w:acces w:arquit w:cada w:can+be w:changi w:corrig w:de+base w:do+we w:fix w:forma
      w:hook w:login+| w:old w:once w:our+servic w:our+token w:paid w:passwo+| w:produt+| w:qualqu
      w:room w:telefo w:telefo+| w:than w:vulner w:|+all w:|+corrig w:|+sem w:|+si
  - weight: 0.08
    features: >
      w:around w:at w:audit w:bug+| w:databa w:design+| w:do+| w:docume+| w:else+| w:everyb
      w:github+| w:implem+it w:inject w:instea+of w:librar w:messag w:model w:need+| w:notice
      w:permis w:produc w:questi w:we+do w:|+one w:|+write
  - weight: 0.07
    features: >
      act:compare act:write>documents w:authen w:confus w:expire w:fix+typo w:good w:it+should
      w:keep+workin w:leak w:networ w:number+of w:outsid w:replac w:reques+| w:room+| w:row+|
      w:sugges w:there+any w:what+would w:work+| w:workin w:|+add w:|+return w:|+sugges w:|+upgrad
  - weight: 0.06
    features: >
      w:all+| w:antigo w:detail w:end w:field w:field+| w:form w:green w:guarda w:hook+| w:instal
      w:instea w:login+with w:make+them w:metric w:overni w:overni+| w:pasta w:projec w:redesi w:su
      w:to+| w:token+are w:tre w:trust w:trust+| w:|+how w:|+redesi w:|+use
  - weight: 0.05
    features: >
      act:ask field:observability? manner:vague+ w:add w:ambien w:archit w:be w:being w:data
      w:down+| w:entre w:formul+de w:funcio w:id w:in+with w:lo w:one+anothe w:only+| w:other w:out
      w:page w:para w:point+out w:pull+reques w:resear w:we+build w:|+aplica w:|+fix w:|+includ
      w:|+point w:|+replac w:|+resear
  - weight: 0.04
    features: >
      w:about w:accept w:alguie w:are w:commen w:corrig+| w:dato+| w:duplic w:en+regist w:encryp
      w:even+when w:for+our w:friend w:google w:google+| w:hold w:includ w:keep w:new w:of+every
      w:page+are w:phone w:protec w:pull w:segura w:seguro w:senha w:servic+| w:start w:tab
      w:that+keep w:type w:type+| w:way+to w:who+know w:you+find w:|+tiny
  - weight: 0.03
    features: >
      act:make>designs act:make>other field:performance+ w:algo w:anothe+s w:ante w:aparec w:both
      w:bundle w:calend w:compar w:conver w:cookie w:del+modulo w:deploy w:disena w:docume+como
      w:ejecut w:emplea w:enviro w:featur w:from+enviro w:i+can w:keep+it w:lo+que w:look+| w:mail
      w:missin w:mostra w:need+to w:node w:our+own w:owner w:party w:point w:por+que w:propos
      w:prueba+| w:pueda w:rate w:safe+| w:se+pueda w:secret w:see+anothe w:sign w:signed+in
      w:since+upgrad w:team+| w:third w:third+party w:those w:thousa w:to+one w:unit w:unit+test
      w:upgrad+| w:viewer w:wirefr w:|+disena w:|+mostra w:|+propos w:|+usuari w:|+viewer w:|+where
      w:|+wirefr
  - weight: 0.02
    features: >
      w:ask+for w:automa+| w:before+we w:bug w:cambia+nombre w:clave w:design w:email+| w:entien
      w:entien+| w:error+messag w:escrib+prueba w:even w:for+new w:in+doc w:intent w:it w:know
      w:lector w:like w:log+| w:mode+| w:nombre w:or w:pago w:paid+| w:partne w:proble w:report+page
      w:role w:se+entien w:sectio w:term w:term+| w:they+see w:up+| w:vece w:visita w:with+it
      w:with+test w:|+audit w:|+cambia w:|+go w:|+i w:|+user
  - weight: -0.02
    features: >
      act:examine>other field:user_interfaces w:accept+criter w:at+all w:backup w:biblio w:button
      w:cambia w:change+| w:choose w:click w:com+teste w:compon w:da+api w:dashbo w:de+api
      w:decide+what w:descar w:descon w:difere w:end+to w:every+module w:find+cause w:flag w:flag+|
      w:for+hour w:for+recurr w:go+| w:grey w:half w:header w:histor w:histor+de w:inside w:is
      w:like+| w:lista+de w:login w:mai w:main w:match w:mobile w:monta+plano w:movil w:movil+|
      w:never w:nightl w:nome w:nome+do w:note+| w:now w:offer w:offlin w:on+small w:onboar
      w:one+time w:opinio+| w:own+| w:para+calcul w:pause w:plan+for w:planil+| w:plano w:plano+de
      w:poder w:pricin w:proble+| w:public+| w:quero w:regres w:rest+| w:rewrit+it w:sale w:screen+|
      w:sentid w:small+screen w:someon w:soport w:there+s w:to+end w:to+get w:to+run w:tool w:twice
      w:usabil w:what+can w:what+we w:wordin w:writte w:your w:|+cache w:|+change w:|+choose
      w:|+compar w:|+design w:|+drop w:|+find w:|+from w:|+leave w:|+quero w:|+reques w:|+se
      w:|+they w:|+walk
  - weight: -0.03
    features: >
      act:alter>documents w:acros w:algori w:ambien+de w:answer+| w:are+we w:at+glance
      w:automa+check w:behind+| w:cache w:check+that w:ci+| w:cli w:code+is w:como w:compla
      w:contri+| w:contro w:critiq w:de+relato w:decide w:demai w:descri+how w:desenh w:exit+code
      w:flow w:glance w:hour+| w:in+code w:job w:kind w:kind+of w:me+what w:nuevo w:on+my
      w:para+quem w:por+correo w:postco w:profil+page w:put+them w:py+| w:quem w:receip w:relato+|
      w:resolv+| w:result+| w:rewrit w:row w:sessio w:set+up w:shippi w:six w:small w:spec w:store
      w:take w:test+for w:throug+it w:to w:togeth+| w:transf w:turn w:up+with w:usa w:usuari+|
      w:valida w:when+two w:|+critiq w:|+decide w:|+desenh w:|+es w:|+faz w:|+implem w:|+in
      w:|+resolv w:|+rewrit w:|+so w:|+spec w:|+tab w:|+transf w:|+turn
  - weight: -0.04
    features: >
      w:4 w:access w:access+| w:are+flaky w:arregl+| w:catego w:ci w:claro w:claro+| w:client+|
      w:confus+| w:contad w:contad+de w:copy w:core w:csv w:deberi w:delete+for w:dos w:es w:escolh
      w:essa w:filtro w:flaky w:flaky+| w:frame w:guide w:hay w:help w:hour w:idea w:justif w:linha
      w:loggin w:lookup w:many w:me+| w:mucho w:number w:opinio w:out+what w:pick w:player
      w:read+our w:readme w:readme+| w:really w:red w:requis w:result w:revisa w:scroll w:subscr+|
      w:sync w:system+| w:test+are w:test+suite w:these w:thirty w:tiene w:time+| w:tiny w:title
      w:to+cut w:what+you w:year+| w:|+are w:|+could w:|+de w:|+escrib w:|+for w:|+justif w:|+log
      w:|+plan w:|+que w:|+record w:|+revisa w:|+search w:|+sessio
  - weight: -0.05
    features: >
      act:ask>requirements act:make>requirements field:system_structure field:system_structure?
      w:agree w:along w:are+accept w:back w:behind w:browse+test w:busine+rule w:call+in w:celula
      w:clear w:codigo w:com+as w:cover w:day+| w:empty+| w:filtro+por w:fluxo w:foi w:for+| w:game
      w:gasto w:hasta w:health w:helper w:horari w:horari+| w:it+somewh w:list+| w:listad
      w:listad+de w:melhor w:menu+| w:mobile+app w:modulo+| w:monta w:necesi w:newcom w:no+celula
      w:notifi w:our+xml w:pantal w:propon w:recarg w:reject w:relato w:safe w:shop w:somewh
      w:store+| w:swap w:tela+de w:togeth w:transl w:variab w:wake w:where+should w:why+doe w:work
      w:|+cover w:|+dime w:|+monta w:|+propon w:|+read w:|+regist w:|+reject w:|+rename w:|+test
      w:|+thi w:|+transl w:|+with
  - weight: -0.06
    features: >
      act:prove>checks w:0 w:1+| w:acepta w:acepta+| w:adr w:ainda w:anade w:aponta w:aponta+proble
      w:archiv+| w:calcul+de w:can+tell w:cancel w:coding w:coding+| w:con+sus w:crea w:create
      w:criter+de w:de+acepta w:de+espera w:de+reserv w:de+usuari w:dime+que w:draw w:each+other
      w:editor w:editor+| w:espera w:everyt w:few w:first+| w:for+import w:handle w:into+one w:issue
      w:it+doe w:limite w:ll w:load w:menu w:nosso w:nota w:our+user w:page+| w:person+| w:progra
      w:projec+| w:prueba+de w:put w:recomm w:repo w:rule w:sample w:semana w:sistem w:spell
      w:step+| w:suite w:sus w:tela w:them+into w:up w:upload w:uso w:vez+| w:walk w:walk+throug
      w:while w:|+anade w:|+aponta w:|+com w:|+crea w:|+doe w:|+progra w:|+review w:|+solo w:|+three
  - weight: -0.07
    features: >
      w:2 w:anyone w:automa w:book w:build w:cambio+| w:caso w:como+se w:curren w:cut w:delive
      w:descue w:descue+| w:desde w:digest w:doe+not w:donde w:estao w:fail w:file+with w:filter
      w:hit w:how+to w:ignore w:in+editor w:it+as w:it+| w:listin w:me+your w:mean w:migrat
      w:modulo+de w:option w:pagina+| w:pdf w:second+| w:share w:stop w:stop+that w:tarea
      w:teste+para w:to+keep w:versio+| w:voce w:wizard w:|+app w:|+contra w:|+nobody w:|+or
      w:|+stop
  - weight: -0.08
    features: >
      act:examine>decisions act:settle>requirements field:product_planning+ w:200 w:accoun+|
      w:are+too w:before+i w:behavi w:bus w:by+one w:cadast w:change w:check w:column w:comple
      w:crash w:criter w:de+iten w:de+negoci w:defaul w:devolu w:doe+it w:escrit w:finish+| w:gap
      w:how+you w:live w:long w:markdo+render w:mas w:negoci w:nested w:note w:number+| w:off+by
      w:option+| w:packag+| w:rather w:rather+than w:redond w:regra w:regra+de w:rename w:reserv+|
      w:s+bookin w:safe+to w:say w:second w:summar w:talk w:talk+to w:ten w:ten+| w:think w:to+it
      w:to+our w:two w:usar w:you+d w:|+como w:|+descri w:|+hay w:|+think w:|+work
  - weight: -0.09
    features: >
      w:as+altern w:avalia w:batch w:calcul w:catalo w:caught w:colour w:dime w:drop w:enviro+variab
      w:exist w:exist+| w:finish w:forty w:go+with w:hardco w:invoic w:is+hardco w:leave w:ll+do
      w:make w:modulo w:much w:next w:on+every w:parame w:parte w:pedido w:que+se w:raise w:reader
      w:recurr w:refact w:shell w:simpli w:tell w:tell+me w:variab+| w:would+be w:|+avalia w:|+busca
      w:|+pessoa w:|+raise w:|+simpli w:|+tell
  - weight: -0.1
    features: >
      act:devise>designs last:ask w:buildi w:cancel+| w:count+is w:deprec w:docker w:give+them
      w:happen w:hundre w:it+in w:not+find w:of+scope w:older w:only w:output w:print w:que+devuel
      w:scope+| w:solo w:them+in w:to+their w:total w:which w:work+out w:|+data w:|+docume
      w:|+proces w:|+upload
  - weight: -0.11
    features: >
      last:settle w:adicio w:admin w:altern+| w:arquiv w:base w:base+de w:break+| w:cambio
      w:comman+| w:commit w:contri w:de+dato w:docstr w:done w:endpoi+| w:give+up w:hand w:item
      w:its w:layout w:layout+| w:month w:new+one w:primei w:quai w:scope w:so+that w:staff
      w:to+read w:ultima w:versao w:worth w:|+adicio w:|+client w:|+every w:|+quai
  - weight: -0.12
    features: >
      act:ask>decisions act:examine>requirements last:describe w:after w:banner w:basket w:basket+|
      w:causa w:causa+| w:cria w:encuen+causa w:exit w:fit w:i w:image+in w:nada w:negati w:parar
      w:regist+| w:saved w:should+we w:signed w:teste w:tutori w:well w:|+actual w:|+cria w:|+encuen
      w:|+get
  - weight: -0.13
    features: >
      act:ask>documents act:describe field:localisation+ object:decisions w:as+well w:becaus
      w:becaus+we w:bring w:config+| w:decima w:decima+| w:e w:event w:faz w:flow+for w:form+|
      w:going+from w:map w:memory w:must w:nobody w:parar+no w:parser w:planil w:reorde w:schedu
      w:sem+parar w:spread w:task+| w:test+| w:up+on w:using w:vez w:well+| w:|+bring w:|+browse
      w:|+map w:|+report w:|+would
  - weight: -0.14
    features: >
      w:altern w:arregl w:comand w:coupon w:doing w:export+| w:get+it w:give+me w:happen+when w:hash
      w:out+as w:pessoa w:ponla w:por w:quebra w:split w:tag w:that+would w:xml w:|+arregl w:|+ponla
      w:|+set w:|+why
  - weight: -0.15
    features: >
      act:prove>other manner:irreversible manner:irreversible? manner:wish manner:wish? w:code+in
      w:down w:everyw w:expose w:going w:i+m w:is+wall w:json w:longer w:m w:no+longer w:one+databa
      w:refere w:some w:sort w:switch w:ticket+| w:titulo w:ve w:wall+of w:what+happen w:with+code
      w:|+move w:|+reorga w:|+show w:|+sort
  - weight: -0.16
    features: >
      act:write>decisions last:prove manner:vague manner:vague? w:3 w:de+lista w:de+pedido w:doc
      w:implem w:it+so w:iten w:json+| w:lista+| w:packag w:people+| w:search w:table w:tela+|
      w:|+what
  - weight: -0.17
    features: >
      field:dependencies? field:localisation last:write w:api w:better w:config+file w:encuen
      w:export w:how+should w:image w:metric+for w:move w:pantal+| w:public w:why+| w:year
  - weight: -0.18
    features: >
      last:alter manner:tiny manner:tiny? w:bom w:com w:cuando w:descri w:diff w:endpoi w:fecha
      w:feed w:find w:is+thi w:my w:one w:order w:proces w:system w:task w:thi+change w:ticket
      w:toda w:|+after w:|+file w:|+put
  - weight: -0.19
    features: >
      field:accessibility manner:no_code manner:no_code? w:betwee w:chart w:chart+| w:code w:code+|
      w:correc w:correc+it w:date+| w:delete w:doc+| w:especi w:i+ve w:one+| w:our+test w:per w:plan
      w:reorga w:succes w:wall w:|+correc w:|+integr w:|+just w:|+readme
  - weight: -0.2
    features: >
      act:ask>checks act:devise field:product_planning field:product_planning? mood:question w:come
      w:config w:da+lista w:endpoi+that w:goe w:lista+vazia w:memori w:merge w:minute w:minute+|
      w:page+for w:pedido+| w:remind w:su+base w:that+return w:vazia
  - weight: -0.21
    features: >
      w:archiv w:case+| w:close w:fuera w:fuera+| w:manual w:other+| w:pagina w:retry w:screen
      w:stock w:thi+one w:wareho w:what+s w:|+pin w:|+retry
  - weight: -0.22
    features: >
      act:describe>other act:prove act:settle>checks manner:later manner:later? w:case w:no+se
      w:path+| w:pin w:text w:track w:worker w:|+our
  - weight: -0.23
    features: >
      w:differ+| w:esta w:five w:import+| w:key+| w:out+of w:why w:|+give
  - weight: -0.24
    features: >
      field:programming? w:abando+| w:day w:dia w:folder+| w:it+s w:it+to w:me w:path w:record w:se
  - weight: -0.25
    features: >
      w:bookin w:doe w:line w:module w:switch+to w:|+which
  - weight: -0.26
    features: >
      field:games? last:make w:alread w:count w:differ w:mejor w:redact w:|+redact
  - weight: -0.27
    features: >
      field:documentation? w:cause w:cause+| w:exampl w:go w:hidden w:last w:record+| w:report
      w:show w:sign+in w:|+who
  - weight: -0.28
    features: >
      act:make>decisions manner:opinion manner:opinion? object:documents w:date w:just w:queda
      w:what
  - weight: -0.29
    features: >
      field:testing field:testing? w:abando w:folder w:should+be
  - weight: -0.3
    features: >
      w:comman w:for w:in+api
  - weight: -0.31
    features: >
      act:examine w:import w:versio
  - weight: -0.32
    features: >
      w:below w:script w:stick w:three w:under w:zero
  - weight: -0.33
    features: >
      w:each
  - weight: -0.34
    features: >
      act:write field:documentation field:testing+ w:billin w:give w:too w:|+nothin
  - weight: -0.35
    features: >
      act:write>requirements field:localisation? w:come+out w:escape w:releas w:releas+|
  - weight: -0.36
    features: >
      act:write>other
  - weight: -0.37
    features: >
      field:accessibility? w:can+not w:nothin w:we+can
  - weight: -0.38
    features: >
      act:ask>designs w:skip
  - weight: -0.39
    features: >
      w:integr
  - weight: -0.4
    features: >
      act:make>documents field:mobile? w:key w:lose
  - weight: -0.41
    features: >
      w:quando
  - weight: -0.43
    features: >
      field:programming w:lista
  - weight: -0.44
    features: >
      field:analytics field:analytics? w:list w:we+need
  - weight: -0.45
    features: >
      w:so
  - weight: -0.46
    features: >
      object:designs
  - weight: -0.47
    features: >
      w:first
  - weight: -0.48
    features: >
      longer:6
  - weight: -0.49
    features: >
      act:devise>other field:performance w:need
  - weight: -0.51
    features: >
      field:user_interfaces?
  - weight: -0.52
    features: >
      field:mobile w:from w:should
  - weight: -0.57
    features: >
      manner:upheaval manner:upheaval?
  - weight: -0.59
    features: >
      act:settle>other field:operations
  - weight: -0.62
    features: >
      field:distributed_work?
  - weight: -0.66
    features: >
      last:devise
  - weight: -0.69
    features: >
      manner:fault+
  - weight: -0.7
    features: >
      object:requirements
  - weight: -0.74
    features: >
      field:performance? manner:settled manner:settled?
  - weight: -0.75
    features: >
      act:settle
  - weight: -0.82
    features: >
      manner:fault manner:fault?
  - weight: -0.92
    features: >
      manner:wish+
  - weight: -1.02
    features: >
      field:interfaces_between_programs+
