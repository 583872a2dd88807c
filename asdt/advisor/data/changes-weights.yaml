# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -0.12
bands:
  - weight: 2.85
    features: >
      mood:statement
  - weight: 1.94
    features: >
      last:make
  - weight: 1.64
    features: >
      act:order
  - weight: 1.09
    features: >
      act:mend
  - weight: 1.06
    features: >
      act:alter>other
  - weight: 1.04
    features: >
      act:mend>other
  - weight: 1.01
    features: >
      act:alter
  - weight: 0.99
    features: >
      last:mend
  - weight: 0.95
    features: >
      object:documents
  - weight: 0.83
    features: >
      object:checks
  - weight: 0.81
    features: >
      field:programming
  - weight: 0.77
    features: >
      longer:20
  - weight: 0.76
    features: >
      field:documentation?
  - weight: 0.73
    features: >
      field:interfaces_between_programs? field:payments+
  - weight: 0.71
    features: >
      act:write>documents
  - weight: 0.69
    features: >
      w:with
  - weight: 0.68
    features: >
      field:operations? last:alter
  - weight: 0.67
    features: >
      manner:fault+
  - weight: 0.55
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.54
    features: >
      w:it
  - weight: 0.52
    features: >
      field:distributed_work
  - weight: 0.51
    features: >
      act:write>checks
  - weight: 0.47
    features: >
      manner:upheaval manner:upheaval?
  - weight: 0.46
    features: >
      act:make>designs
  - weight: 0.45
    features: >
      act:make
  - weight: 0.44
    features: >
      field:localisation?
  - weight: 0.41
    features: >
      act:describe
  - weight: 0.4
    features: >
      act:prove field:documentation field:interfaces_between_programs manner:tiny manner:tiny?
  - weight: 0.38
    features: >
      last:prove w:|+reques
  - weight: 0.37
    features: >
      field:user_interfaces+ w:|+implem
  - weight: 0.36
    features: >
      w:esta
  - weight: 0.34
    features: >
      act:make>documents field:credentials+ field:identity? field:performance
  - weight: 0.33
    features: >
      manner:sweeping manner:sweeping? w:first w:pin
  - weight: 0.31
    features: >
      field:outside_services manner:fault manner:fault? w:aceita
  - weight: 0.3
    features: >
      field:identity w:it+|
  - weight: 0.29
    features: >
      act:describe>other act:make>checks act:write w:docume w:missin
  - weight: 0.28
    features: >
      field:testing field:testing? w:add w:pagame w:progra
  - weight: 0.27
    features: >
      act:prove>other act:settle>requirements w:is+missin w:one+| w:path w:webhoo
  - weight: 0.26
    features: >
      field:databases? w:banco+| w:can w:confir w:no w:their w:update w:|+progra
  - weight: 0.25
    features: >
      w:da w:is w:s w:that w:|+add
  - weight: 0.24
    features: >
      act:settle>checks w:case+| w:how+to w:http w:instea w:page w:plain w:|+docume w:|+update
  - weight: 0.23
    features: >
      w:checki w:disena w:first+| w:icon w:in w:por w:|+disena
  - weight: 0.22
    features: >
      field:accessibility? w:en w:replac w:tag w:what+to w:who w:|+choose w:|+run
  - weight: 0.21
    features: >
      field:accessibility field:games? w:acces w:deprec w:it+first w:it+s w:swap w:you
  - weight: 0.2
    features: >
      w:build w:case w:change w:downlo w:justif w:last w:map w:nuevo w:store w:store+| w:test
      w:|+justif w:|+map
  - weight: 0.19
    features: >
      act:make>findings w:been w:by w:disena+| w:dos w:first+versio w:has w:lista w:re w:servid
      w:test+| w:use w:versio+| w:|+build
  - weight: 0.18
    features: >
      object:findings w:app w:file w:pantal+| w:se w:see w:show w:team w:team+| w:titulo w:to+use
      w:withou w:year w:|+we w:|+who
  - weight: 0.17
    features: >
      field:credentials? last:describe w:after w:creden w:da+para w:if w:implem w:import w:one
      w:over w:packag w:quando w:reader w:verify w:year+| w:|+da
  - weight: 0.16
    features: >
      field:credentials w:cambio w:come w:config w:just w:parser w:protec w:scope+| w:write w:|+make
      w:|+verify
  - weight: 0.15
    features: >
      field:performance? w:custom w:encryp w:how+it w:in+page w:it+up w:make w:people w:|+write
  - weight: 0.14
    features: >
      w:accept w:al w:contri w:contri+| w:export w:feed w:its w:key w:let w:nada w:page+for w:pantal
      w:parser+| w:resear w:save w:since w:togeth w:|+descri w:|+resear
  - weight: 0.13
    features: >
      w:arquiv w:batch w:choose w:data w:down w:image w:instal w:out+| w:qualqu w:recomm w:refact
      w:resear+how w:ship w:site w:tela w:us w:user w:with+it w:|+move
  - weight: 0.12
    features: >
      act:describe>documents act:prove>checks last:write w:anythi w:automa w:cambio+| w:carry
      w:clear w:do+servid w:every w:folder w:folder+| w:give w:give+up w:it+should w:move w:onto
      w:our+user w:out w:rest w:right w:script w:shop w:stored w:tre w:visita w:what+change w:whole
      w:|+carry w:|+hay w:|+people
  - weight: 0.11
    features: >
      field:dependencies? field:payments field:privacy? w:3 w:accept+criter w:anythi+| w:aplica
      w:can+see w:come+out w:criter+for w:curren w:de+pedido w:end w:fix w:image+in w:in+| w:inject
      w:mejor w:onto+it w:openin w:other w:own w:person w:rest+| w:schedu w:shared w:su w:suppor
      w:tarea w:test+for w:user+| w:|+que w:|+report w:|+se
  - weight: 0.1
    features: >
      w:criter w:cuando w:devuel w:engine+| w:escrib+prueba w:everyt w:formul w:funcio w:hook
      w:later w:later+| w:make+it w:nao w:nobody w:off w:poder w:sale w:schedu+| w:struct w:switch
      w:tiene w:token w:too w:upload w:ve w:websoc w:with+test w:workin w:|+in w:|+pin w:|+websoc
  - weight: 0.09
    features: >
      field:interfaces_between_programs+ field:payments? w:1 w:accent w:accent+| w:all w:approa
      w:archiv w:bad w:bookin w:browse w:contad w:contad+de w:count w:down+| w:file+| w:four w:half
      w:integr w:issue w:linha w:nunca w:our+xml w:output w:querem w:reserv w:resolv w:room w:run
      w:sort w:sustit w:transl w:two w:vuelva w:xml w:|+querem w:|+switch w:|+take w:|+transl
  - weight: 0.08
    features: >
      field:programming? longer:12 manner:irreversible manner:irreversible? manner:upheaval+
      w:addres w:compra w:confus w:confus+| w:cookie w:ejecut w:escrib w:explai w:figure
      w:figure+out w:fit w:geocod w:guide w:hasta w:hay w:it+out w:it+somewh w:out+as w:person+|
      w:phone w:proof w:que+devuel w:que+no w:reques w:same w:scope w:site+| w:so+that w:somewh
      w:stay w:tamper w:their+own w:to+regist w:todo w:token+are w:url w:vez w:whethe w:|+aplica
      w:|+explai w:|+figure w:|+let w:|+replac
  - weight: 0.07
    features: >
      field:performance+ manner:sweeping+ w:adicio w:anothe w:app+| w:aviso w:before+i w:can+tell
      w:changi w:check w:comman w:custom+want w:de+lista w:descri w:duplic w:engine w:exit w:flow+|
      w:for+recurr w:form w:get+you w:give+them w:go+throug w:guide+for w:implem+| w:lector
      w:member+| w:mode w:para+calcul w:precis w:produc w:puede w:random w:redise w:reserv+|
      w:room+| w:rule w:say w:send w:single w:subscr w:thousa w:title w:to+any w:too+| w:type
      w:window w:with+depend w:you+in w:|+adicio w:|+custom w:|+every w:|+fix w:|+integr w:|+keep
      w:|+redise w:|+requir w:|+si
  - weight: 0.06
    features: >
      field:distributed_work+ field:privacy w:addres+| w:agenda w:banner w:button w:calcul
      w:calcul+de w:copy w:correo w:cria w:date w:desde w:design+| w:docume+como w:elige w:empty
      w:endpoi w:expire w:filtro w:for+us w:found w:identi w:instea+of w:keep w:keep+it w:librer
      w:librer+para w:number w:option+| w:owner w:para+quem w:phone+| w:player w:print w:quem
      w:queue w:runboo w:runboo+for w:s+api w:saved w:sectio w:see+anothe w:semana w:some w:sql
      w:telefo w:telefo+| w:to w:up+in w:us+to w:usa w:use+someth w:valor w:were w:wizard
      w:write+runboo w:writte w:|+after w:|+cria w:|+elige w:|+look w:|+no w:|+nobody w:|+reorga
      w:|+upload
  - weight: 0.05
    features: >
      act:mend>documents field:localisation w:abando+| w:alguie w:aluno w:anade w:anyone w:aparec
      w:behind+| w:bom w:build+it w:can+be w:cli w:close w:comman+| w:contin w:da+lista w:day
      w:defaul w:delive w:descri+how w:draft+| w:drop w:escape w:export+| w:expose w:field w:game
      w:includ+| w:instal+| w:invita w:is+empty w:job w:laptop w:layout w:layout+| w:loggin
      w:make+app w:mensag w:navega w:need w:never w:old w:page+| w:pasta w:photo w:proces w:proper
      w:public w:quebra w:rate w:rebuil w:recarg w:recurr w:reorga w:requis+de w:row w:should+be
      w:tela+de w:tela+| w:to+it w:total w:unit w:unit+test w:valida w:versio w:wall w:you+can
      w:|+anade w:|+de w:|+escrib w:|+one
  - weight: 0.04
    features: >
      field:databases+ field:identity+ field:localisation+ w:2 w:about w:accoun w:again w:again+|
      w:allow w:altern+| w:ambien w:ask w:atuali w:becaus w:becaus+we w:book w:both w:boton
      w:boton+de w:browse+| w:cada w:celula w:compar+| w:config+file w:copia w:count+is w:cover
      w:covera w:covera+on w:csv+export w:de+todo w:depend w:direcc w:en+regist w:encuen w:end+to
      w:even w:everyo w:fake w:flag w:flag+| w:for+our w:frame w:fresh w:front w:get w:hardco
      w:have+no w:hidden w:horari w:horari+| w:i+ve w:ignore w:import+| w:in+parall w:is+hardco
      w:it+to w:leak w:leak+| w:member w:migra w:module w:na w:negati w:no+celula w:no+se w:nome
      w:nome+do w:not+| w:of+every w:on+phone w:once w:option w:out+what w:paquet w:parall w:permit
      w:por+correo w:post w:projet w:projet+| w:redond w:regist+| w:requir+| w:retry w:see+their
      w:see+| w:sent w:shoppe w:signed w:split w:stock w:tap w:tap+| w:tarjet w:ten w:that+take
      w:to+end w:to+keep w:tutori w:update+readme w:visito w:we+need w:with+one w:|+browse w:|+check
      w:|+cover w:|+get w:|+go w:|+migra w:|+permit w:|+refact w:|+retry w:|+sort w:|+usuari
      w:|+when
  - weight: 0.03
    features: >
      manner:settled manner:settled? w:0 w:1+| w:2+0 w:add+test w:admin w:admini w:ambien+de
      w:answer w:aplica+en w:aplica+| w:are+too w:by+email w:cache w:campo w:caught w:comand w:como
      w:compla w:con+su w:conta w:contac w:create w:csv w:custom+| w:d+like w:dado w:dado+de
      w:de+admini w:de+relato w:de+reserv w:delete w:deploy w:descue w:descue+| w:device w:device+|
      w:dia w:digest w:direct w:do+modulo w:docker w:doe+not w:edit w:entrar w:entreg w:escolh
      w:escrev w:estado w:few w:full w:gb w:get+it w:going w:going+from w:html w:i+d w:implem+it
      w:is+not w:it+in w:iten w:its+own w:json w:lista+de w:lista+vazia w:listad w:listad+de
      w:make+them w:manual w:many w:mark w:melhor w:mesmo w:mile w:moment w:monoli w:nightl
      w:number+of w:number+| w:order+| w:parame w:passwo w:path+| w:price w:profil w:public+|
      w:pueda w:que+client w:quiero w:raise w:real w:recipe w:remove w:rename w:sample
      w:screen+where w:se+pueda w:second+| w:severa w:signed+in w:spread w:start+with w:step
      w:that+| w:their+accoun w:twelve w:type+| w:used+| w:usuari w:vario w:vazia w:vended w:vez+|
      w:viewer w:wake w:walk+throug w:want+to w:what+it w:when+two w:while w:why+doe w:workin+|
      w:would+be w:write+guide w:zero w:|+allow w:|+app w:|+atuali w:|+escrev w:|+raise w:|+remove
      w:|+search w:|+show w:|+stock w:|+they w:|+viewer w:|+with
  - weight: 0.02
    features: >
      w:aceite w:acessa w:acros w:actual w:anade+prueba w:antigo w:any w:are+accept w:as+well
      w:aument w:behavi w:being w:below w:best w:best+| w:can+change w:catego w:change+| w:checko
      w:code+in w:code+| w:conser w:conser+| w:contai w:cope w:core w:cria+teste w:cron w:da+api
      w:date+| w:dato w:dato+| w:de+api w:de+espera w:de+iten w:de+outro w:debug w:define
      w:define+que w:demai w:digita w:direcc+| w:doc+| w:else w:else+s w:email+| w:endpoi+|
      w:entre+servic w:escrev+teste w:espera w:estao w:evalua w:fail+| w:fecha w:filtro+por w:forma
      w:formul+de w:friend w:game+is w:github w:has+no w:hide w:home w:hour w:i+m w:id w:if+you
      w:impede w:in+reques w:input w:interf w:into+its w:into+proper w:introd w:is+admin w:is+wall
      w:isso+| w:it+as w:it+down w:json+| w:key+| w:know w:last+releas w:layer w:let+people w:link
      w:listin w:load w:lock w:login w:lookup w:m w:machin w:machin+| w:main w:markdo+render w:match
      w:memory w:merge w:mode+| w:module+| w:name w:nested w:networ w:next+to w:normal w:notifi
      w:of+them w:on+every w:on+our w:one+anothe w:one+time w:outro+| w:own+servic w:packag+|
      w:parall+| w:patien w:paymen w:ponla w:post+| w:prueba+de w:py+| w:query w:receiv w:recupe
      w:refere w:refund w:reject w:reorde w:reserv+con w:return w:role w:s+bookin w:sair w:search
      w:serve w:set+them w:set+up w:simpli w:sincro w:sistem w:so+it w:someon w:start w:stick
      w:string w:submit w:suppor+staff w:switch+to w:ten+| w:teste+| w:text w:that+we w:they+can
      w:they+should w:those w:tiempo w:time+| w:tiny w:to+do w:to+their w:typo w:typo+in w:under
      w:upgrad w:used w:uso w:variab w:wall+of w:we+want w:web w:web+| w:webhoo+| w:whatev
      w:who+know w:yaml w:|+actual w:|+all w:|+api w:|+aument w:|+before w:|+change w:|+conser
      w:|+databa w:|+define w:|+evalua w:|+file w:|+if w:|+impede w:|+introd w:|+log w:|+mostra
      w:|+note w:|+ponla w:|+proces w:|+reject w:|+resolv w:|+simpli w:|+sincro w:|+split w:|+there
  - weight: -0.02
    features: >
      w:access w:access+| w:accoun+| w:acepta w:acepta+| w:are+we w:arquit w:at w:backlo w:base
      w:base+de w:cadast w:colour w:conseg w:dato+de w:de+acepta w:de+base w:de+dato w:de+otro
      w:deberi w:design+screen w:devolu w:dime+que w:doe+it w:doing w:donde w:email w:empty+|
      w:existe w:file+it w:finish+| w:grey w:handle w:health w:histor+de w:how+you w:i+can w:in+our
      w:inside w:it+would w:list+| w:me+which w:model+| w:need+to w:option+are w:or+no w:otro
      w:page+are w:parte w:pela w:pessoa w:pricin w:primei w:priori+backlo w:propoe w:really+need
      w:reques+| w:requir w:share w:talk w:talk+to w:there+s w:throug+it w:to+one w:to+servic
      w:tool+| w:well w:what+can w:what+would w:where+would w:would+we w:would+you w:you+d w:|+audit
      w:|+es w:|+find w:|+our w:|+propoe w:|+tab w:|+worker
  - weight: -0.03
    features: >
      act:ask>decisions act:ask>requirements field:operations w:alguma w:busca w:chart w:chart+|
      w:dashbo w:databa w:de+usuari w:dime w:diz w:done w:each w:into+one w:isso w:mail w:matchi
      w:menu+| w:of+scope w:on+how w:open w:paid w:paying w:paying+| w:pedido+de w:podem w:podria
      w:prd w:priori w:proyec w:publis w:qual w:readme w:repo w:rule+| w:spell w:system+| w:than
      w:that+keep w:them+into w:thi+change w:three+servic w:ver w:ver+pedido w:voce w:way+to
      w:we+should w:what+are w:whethe+there w:will w:wordin w:work+out w:|+are w:|+dime w:|+diz
      w:|+it w:|+nothin w:|+priori w:|+tem
  - weight: -0.04
    features: >
      field:mobile? field:testing+ last:ask w:ante w:codigo w:das w:este w:find+out w:fiscal w:gap
      w:i+want w:jwt w:left w:loadin w:me+your w:memori w:monore w:more w:nossa w:offer w:one+databa
      w:organi w:organi+| w:pantal+de w:people+| w:pesqui w:produt w:promis w:propos w:read+our
      w:screen w:sessio w:six w:solo w:state w:still w:system w:that+it w:there+any w:time w:to+get
      w:to+read w:up+with w:up+| w:way w:we w:what+we w:what+you w:wrong w:your w:|+busca w:|+just
      w:|+propos w:|+where
  - weight: -0.05
    features: >
      w:abused w:abused+| w:aponta+proble w:audit w:before+we w:behind w:bug w:commit w:consum
      w:enough+| w:event+| w:gift w:gift+card w:is+there w:it+doe w:login+| w:mai w:memori+| w:meno
      w:open+source w:our+test w:out+how w:produt+| w:propon w:quero w:reconc w:report+page w:second
      w:source w:spec w:task w:there w:which+is w:|+aponta w:|+como w:|+pesqui w:|+propon w:|+quero
      w:|+reconc w:|+sessio w:|+three
  - weight: -0.06
    features: >
      w:archit+| w:betwee w:blank w:branch w:bug+| w:busine w:busine+rule w:cobert w:detail w:draw
      w:enough w:migrat w:nothin+| w:panel+de w:relato w:releas w:releas+| w:reposi w:someth
      w:task+| w:think w:vece w:what+should w:|+can w:|+for w:|+mail w:|+or w:|+think
  - weight: -0.07
    features: >
      act:examine>decisions act:make>other field:databases w:as w:at+our w:card w:comuni w:critiq
      w:featur+| w:go w:is+it w:lo w:modulo+de w:necesi w:nothin w:per w:provid w:pull w:pull+reques
      w:remind w:report w:reposi+| w:requir+for w:result w:revisa w:senha w:servic+| w:staff w:tell
      w:thing w:transa w:which w:write+requir w:|+critiq w:|+list w:|+revisa w:|+would
  - weight: -0.08
    features: >
      w:before w:cancel+| w:contro w:coupon w:e w:event w:find+| w:hand w:have w:logic w:modulo+|
      w:partne w:precio w:relato+| w:render+| w:segura w:seguro w:sin w:sms w:stop w:to+run w:was
      w:when+order w:with+cost w:you+find w:|+client w:|+do w:|+leave w:|+scope
  - weight: -0.09
    features: >
      act:write>other field:product_planning+ w:agree w:archit w:contra+| w:cost w:differ w:mas
      w:messag w:must w:on+| w:point+out w:render w:teste w:them w:these w:|+compar w:|+point
      w:|+review
  - weight: -0.1
    features: >
      act:devise>decisions w:ainda w:codigo+| w:draft w:every+module w:help w:how+should w:list
      w:log w:on w:our w:plan+for w:proble+| w:result+| w:thi+one w:use+thi w:want w:wareho
      w:|+which
  - weight: -0.11
    features: >
      act:ask>checks field:analytics field:analytics? field:distributed_work? manner:wish+ w:are
      w:editor+| w:help+me w:in+editor w:me+what w:only w:point w:proble w:redact w:throug w:tool
      w:walk w:|+en w:|+help w:|+redact
  - weight: -0.12
    features: >
      field:outside_services? w:bus w:cancel w:ci w:click w:doe w:editor w:local w:opinio w:record
      w:them+| w:weekly w:|+suppor
  - weight: -0.13
    features: >
      w:adr w:be w:ci+| w:contra w:modulo w:month w:so w:survey w:teste+para w:try w:up w:up+on
      w:|+doe w:|+record w:|+what
  - weight: -0.14
    features: >
      manner:no_code manner:no_code? w:con w:how w:in+code w:invoic w:lo+que w:overni w:overni+|
      w:should w:tell+me w:three w:throug+what w:where w:|+tell w:|+walk
  - weight: -0.15
    features: >
      act:settle>decisions w:aponta w:for+new w:fuera w:fuera+| w:go+| w:queda w:sem w:si w:|+break
      w:|+is w:|+sin
  - weight: -0.16
    features: >
      w:api w:call w:do+| w:escrit w:give+me w:invest w:por+que w:summar w:work w:work+| w:|+contra
      w:|+summar
  - weight: -0.17
    features: >
      w:5 w:expres w:pago w:sharin w:|+should
  - weight: -0.18
    features: >
      w:cupon w:de+pantal w:flow w:i w:includ w:on+my w:really w:what+s w:would w:|+solo
  - weight: -0.19
    features: >
      act:make>requirements longer:6 manner:vague manner:vague? w:only+| w:que+se w:regist w:why
      w:|+sem
  - weight: -0.2
    features: >
      act:devise>other w:break w:pedido w:pedido+| w:why+| w:|+design
  - weight: -0.21
    features: >
      w:com w:de+pago w:decide+| w:descar w:design w:especi w:ll w:model w:movil w:movil+| w:nosso
      w:|+how w:|+plan
  - weight: -0.22
    features: >
      w:amenaz w:decide w:do w:note w:of+api w:read w:|+con w:|+decide
  - weight: -0.23
    features: >
      w:del+modulo w:new w:usar w:we+can w:|+includ
  - weight: -0.24
    features: >
      w:del w:goe w:separa w:ticket
  - weight: -0.25
    features: >
      act:settle field:cloud_costs? w:as+altern w:caso w:faz w:item w:monta w:pick w:please w:turn
      w:|+monta w:|+read w:|+turn
  - weight: -0.26
    features: >
      field:user_interfaces? manner:later manner:later? w:com+as w:lancam+| w:sentid w:|+com w:|+set
  - weight: -0.27
    features: >
      w:4 w:fila w:lancam w:or w:set w:|+put
  - weight: -0.28
    features: >
      act:alter>documents act:ask>designs act:examine>requirements object:designs w:could w:flow+for
      w:grown w:metric w:metric+for w:order w:requis w:|+regist
  - weight: -0.29
    features: >
      w:4+| w:for+thi w:happen+when w:i+ll w:ll+do
  - weight: -0.3
    features: >
      act:compare w:coding+| w:worksp w:worksp+| w:|+so
  - weight: -0.31
    features: >
      w:altern w:client w:review w:shift w:value w:value+|
  - weight: -0.32
    features: >
      act:ask>documents manner:unknowns manner:unknowns? w:haz w:of w:transf w:|+haz w:|+transf
  - weight: -0.33
    features: >
      manner:vague+ w:calend w:monta+plano w:plano w:plano+de w:succes
  - weight: -0.34
    features: >
      w:claro w:claro+| w:essa w:|+faz
  - weight: -0.35
    features: >
      field:mobile w:api+| w:difere w:forum w:onboar w:put w:view
  - weight: -0.36
    features: >
      act:write>decisions w:put+them w:them+in w:wirefr w:|+wirefr
  - weight: -0.37
    features: >
      w:forty w:here
  - weight: -0.38
    features: >
      w:happen w:pro w:pro+|
  - weight: -0.39
    features: >
      w:what w:|+i
  - weight: -0.4
    features: >
      w:into
  - weight: -0.41
    features: >
      w:gasto w:what+happen
  - weight: -0.42
    features: >
      w:me
  - weight: -0.44
    features: >
      w:para
  - weight: -0.45
    features: >
      w:coding w:compar w:idea w:plan
  - weight: -0.46
    features: >
      field:system_structure field:system_structure?
  - weight: -0.47
    features: >
      act:write>requirements w:em
  - weight: -0.48
    features: >
      w:from
  - weight: -0.49
    features: >
      w:thi
  - weight: -0.5
    features: >
      act:examine>other
  - weight: -0.51
    features: >
      field:dependencies
  - weight: -0.53
    features: >
      act:make>decisions
  - weight: -0.56
    features: >
      act:compare>other w:for
  - weight: -0.58
    features: >
      w:my
  - weight: -0.59
    features: >
      manner:hands_off manner:hands_off?
  - weight: -0.62
    features: >
      act:settle>other
  - weight: -0.63
    features: >
      field:observability?
  - weight: -0.69
    features: >
      w:entre
  - weight: -0.71
    features: >
      act:ask>other
  - weight: -0.74
    features: >
      act:devise>designs
  - weight: -0.75
    features: >
      object:requirements
  - weight: -0.76
    features: >
      w:featur
  - weight: -0.77
    features: >
      last:settle
  - weight: -0.86
    features: >
      act:examine
  - weight: -0.95
    features: >
      field:user_interfaces
  - weight: -1.13
    features: >
      last:examine
  - weight: -1.18
    features: >
      manner:opinion manner:opinion?
  - weight: -1.22
    features: >
      act:devise
  - weight: -1.3
    features: >
      field:product_planning field:product_planning?
  - weight: -1.32
    features: >
      last:devise
  - weight: -1.37
    features: >
      object:decisions
  - weight: -1.42
    features: >
      act:ask last:compare
  - weight: -1.52
    features: >
      field:security field:security?
  - weight: -2.74
    features: >
      mood:question
