# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.94
bands:
  - weight: 1.45
    features: >
      field:system_structure field:system_structure?
  - weight: 1.43
    features: >
      longer:12
  - weight: 1.38
    features: >
      terms:2
  - weight: 1.28
    features: >
      object:decisions term:moving_a_system+
  - weight: 1.26
    features: >
      field:databases
  - weight: 1.23
    features: >
      terms:1
  - weight: 1.17
    features: >
      manner:sweeping manner:sweeping?
  - weight: 1.08
    features: >
      term:room_to_extend term:room_to_extend?
  - weight: 0.92
    features: >
      mood:question term:the_shape_of_the_system+
  - weight: 0.88
    features: >
      term:room_to_extend+
  - weight: 0.85
    features: >
      field:dependencies?
  - weight: 0.83
    features: >
      w:author
  - weight: 0.8
    features: >
      manner:wish manner:wish?
  - weight: 0.79
    features: >
      act:devise>decisions w:us
  - weight: 0.75
    features: >
      field:operations? w:with
  - weight: 0.74
    features: >
      field:distributed_work+
  - weight: 0.73
    features: >
      w:servic w:us+|
  - weight: 0.71
    features: >
      act:make>checks
  - weight: 0.68
    features: >
      field:privacy?
  - weight: 0.66
    features: >
      act:ask>other act:settle field:games?
  - weight: 0.65
    features: >
      manner:upheaval manner:upheaval? w:app w:from
  - weight: 0.64
    features: >
      term:growth term:growth?
  - weight: 0.63
    features: >
      longer:20
  - weight: 0.6
    features: >
      term:the_shape_of_the_system term:the_shape_of_the_system? w:aplica
  - weight: 0.56
    features: >
      act:compare act:compare>other w:server
  - weight: 0.55
    features: >
      field:mobile?
  - weight: 0.54
    features: >
      field:distributed_work? terms:3
  - weight: 0.53
    features: >
      w:em
  - weight: 0.52
    features: >
      w:model
  - weight: 0.51
    features: >
      manner:later manner:later? manner:vague manner:vague? w:|+implem
  - weight: 0.5
    features: >
      w:where
  - weight: 0.48
    features: >
      term:state_and_messages term:state_and_messages? w:|+we
  - weight: 0.47
    features: >
      manner:opinion manner:opinion? w:en w:rebuil
  - weight: 0.44
    features: >
      w:each+other
  - weight: 0.43
    features: >
      act:settle>other manner:irreversible manner:irreversible? w:balanc
  - weight: 0.42
    features: >
      w:docume w:of+them w:severa
  - weight: 0.41
    features: >
      act:devise w:we+can w:while
  - weight: 0.39
    features: >
      w:conver w:party w:third w:third+party w:we+re
  - weight: 0.38
    features: >
      w:run w:see w:todo w:workin+| w:|+build
  - weight: 0.37
    features: >
      w:con w:per w:rule w:|+one
  - weight: 0.36
    features: >
      field:databases? w:cope w:entre w:every w:log w:two
  - weight: 0.35
    features: >
      act:alter>other manner:no_code manner:no_code? w:each w:single
  - weight: 0.34
    features: >
      field:outside_services? w:implem
  - weight: 0.33
    features: >
      last:make w:own
  - weight: 0.32
    features: >
      w:codeba w:keep
  - weight: 0.31
    features: >
      field:security field:security? w:cada w:fase w:game+is w:one w:por+fase w:record w:tool
  - weight: 0.3
    features: >
      term:a_design_choice term:a_design_choice? w:design+our w:other+| w:server+| w:talk w:talk+to
      w:twelve w:workin
  - weight: 0.29
    features: >
      w:ahora w:all w:clinic w:data w:de+cada w:por w:state w:web w:|+ahora
  - weight: 0.28
    features: >
      act:ask>decisions act:order w:on w:re w:separa
  - weight: 0.27
    features: >
      w:have w:instal+| w:other w:sincro w:tre w:v1 w:would w:|+sincro
  - weight: 0.26
    features: >
      last:write w:catalo w:dato w:networ
  - weight: 0.25
    features: >
      act:alter field:credentials manner:wish+ w:arquit w:funcio w:keep+workin w:later w:later+|
      w:see+anothe w:vario
  - weight: 0.24
    features: >
      last:alter manner:sweeping+ w:app+| w:betwee w:build w:como w:game w:have+no w:que w:servic+|
      w:stored
  - weight: 0.23
    features: >
      w:as w:down+| w:fix w:loaded w:opinio w:opinio+| w:site+| w:system w:update w:|+fix
  - weight: 0.22
    features: >
      w:custom w:everyo w:must w:reserv w:sentid w:sistem w:stock w:them+| w:|+which
  - weight: 0.21
    features: >
      manner:upheaval+ w:aplica+en w:deberi w:engine w:fila w:form w:player w:save w:time+| w:|+move
  - weight: 0.2
    features: >
      field:analytics field:analytics? w:dato+de w:disena w:even w:now+| w:shop w:stock+| w:web+|
      w:which w:with+their w:|+disena
  - weight: 0.19
    features: >
      field:outside_services term:growth+ w:both w:draw w:end w:exist w:instal w:key w:look+at w:new
      w:render w:rule+| w:sistem+de w:|+faz
  - weight: 0.18
    features: >
      act:ask field:dependencies w:api w:descue w:descue+| w:difere w:donde w:faz w:import+| w:make
      w:make+app w:wareho+stock w:withou w:worker w:|+all
  - weight: 0.17
    features: >
      act:write w:banco w:bundle w:caso w:databa+| w:device w:it+| w:now w:off w:pollin w:site
      w:test+that w:we w:|+every
  - weight: 0.16
    features: >
      act:examine>other act:write>documents field:distributed_work last:describe w:doing w:end+to
      w:entre+servic w:like w:source w:that+we w:to+end w:vuelva w:|+add w:|+change
  - weight: 0.15
    features: >
      object:requirements w:behalf w:decide w:doe+it w:field w:full w:hold w:parte w:table
      w:|+decide w:|+doe w:|+worker
  - weight: 0.14
    features: >
      act:settle>decisions field:product_planning field:product_planning? w:actual+docume w:any+more
      w:api+with w:de w:docume+de w:en+servic w:format w:machin w:machin+| w:messag w:more w:more+|
      w:move+all w:multi w:multi+tenant w:propon w:same w:tenant w:tenant+| w:them w:|+let
      w:|+propon w:|+write
  - weight: 0.13
    features: >
      field:databases+ w:any w:behind w:cobert w:down w:edit w:encryp w:guide+for w:inicio w:it+s
      w:open w:retrie w:retrie+| w:that+it w:tiene w:|+actual w:|+note w:|+run
  - weight: 0.12
    features: >
      w:add w:comuni w:escrit w:how+would w:in+reques w:its+own w:live w:make+checko w:modulo+|
      w:move w:readin w:usar w:|+como w:|+from
  - weight: 0.11
    features: >
      act:describe act:describe>other w:actual w:arquit+de w:base w:base+de w:covera w:covera+on
      w:dado w:de+dato w:deve w:disena+| w:doe w:email w:entreg w:factur w:in+our w:job w:onto
      w:pedido+| w:proces w:propoe+arquit w:script w:spread w:tiempo w:to+keep w:transf w:wareho
      w:what+change w:write w:|+solo
  - weight: 0.1
    features: >
      field:interfaces_between_programs w:anothe w:case+| w:change w:com+as w:comple w:memory
      w:mobile w:monore w:pagina w:postgr w:sign w:vez+| w:will w:|+en w:|+includ w:|+they
  - weight: 0.09
    features: >
      act:write>decisions w:can+not w:can+see w:docume+como w:fit w:hang w:live+| w:nome w:nome+do
      w:quero w:runboo w:runboo+for w:schedu w:subir w:toda w:upload w:write+runboo w:|+quero
      w:|+who
  - weight: 0.08
    features: >
      field:identity field:identity? last:ask w:add+test w:de+outro w:design w:do+not w:export+|
      w:laptop w:my w:note w:only w:outro w:outro+| w:over w:packag w:pesqui w:plan w:precis
      w:propoe w:public w:report w:resear w:second w:so w:solo w:step w:vez w:|+com w:|+docume
      w:|+for w:|+propoe w:|+resear w:|+resolv w:|+schedu w:|+would
  - weight: 0.07
    features: >
      last:settle w:200 w:altern w:at w:coding w:coding+| w:compar w:core w:decide+| w:docume+|
      w:editor w:event+| w:four w:implem+it w:me+your w:monoli w:one+databa w:phone+| w:quebra
      w:real w:repo w:row+| w:second+| w:that+take w:three+servic w:|+app w:|+con w:|+or w:|+price
      w:|+should
  - weight: 0.06
    features: >
      field:payments term:moving_a_system term:moving_a_system? w:abre w:api+| w:checko w:client
      w:contro w:depend w:editin w:everyt+in w:for w:json w:load w:migra w:order w:pedido w:sin
      w:so+that w:to+new w:user+s w:with+depend w:|+before w:|+migra w:|+record w:|+regist
      w:|+review
  - weight: 0.05
    features: >
      w:archit w:archit+| w:d w:databa w:descar w:every+module w:everyt w:health w:includ
      w:into+proper w:mensag w:php w:read w:recurr w:room w:struct w:ten w:text w:their w:they+can
      w:would+you w:|+plan w:|+so w:|+split
  - weight: 0.04
    features: >
      object:checks w:aceite w:acros w:basket w:basket+| w:before+we w:circul w:com w:count
      w:count+is w:dado+de w:date+| w:de+busca w:engine+| w:feed w:guarda w:i+m w:interf w:isso
      w:isso+| w:its w:layer w:look w:m w:mesmo w:pull+reques w:region w:reques w:resolv+| w:sessio
      w:start w:stay w:three w:video w:work w:worker+| w:workfl w:workfl+engine w:|+do w:|+make
      w:|+no w:|+sem w:|+sessio
  - weight: 0.03
    features: >
      act:alter>documents act:make>findings w:acros+all w:adr w:anythi w:around w:avalia w:bus
      w:checko+| w:code w:compar+| w:cuando w:in+doc w:inject w:into+one w:like+| w:micros w:model+|
      w:module+| w:permis w:phone w:produc w:projet w:projet+| w:refund w:regist w:servid w:share
      w:stick w:|+api w:|+aplica w:|+avalia w:|+conver w:|+i w:|+model w:|+sin w:|+take
  - weight: 0.02
    features: >
      field:payments? term:a_design_choice+ w:are+stored w:cron w:custom+| w:do+servid w:doc+|
      w:flow w:flow+for w:give+me w:guide w:handle w:input w:into+its w:much w:of w:overni
      w:overni+| w:own+servic w:packag+| w:progra w:run+in w:schedu+| w:semana w:so+they w:stored+as
      w:test+suite w:them+into w:thi+one w:to+one w:versio w:with+no w:your w:|+data w:|+stock
  - weight: -0.02
    features: >
      w:able w:able+to w:accept w:access w:access+| w:addres w:anade+prueba w:be+able w:behind+|
      w:boton w:boton+de w:break w:cadast w:calcul w:code+in w:contra+| w:cookie w:copy w:correc
      w:correc+it w:corrig w:corrig+| w:crash w:cria+teste w:critiq w:dashbo w:de+pantal w:deprec
      w:digest w:docstr w:escrib w:fix+it w:form+| w:gap w:haz w:her w:hundre w:i+can w:is+not
      w:issue w:it+doe w:it+in w:label w:linha w:log+| w:lose w:losing w:me+what w:messag+| w:negati
      w:new+one w:not+| w:note+| w:nuevo w:numero w:pantal+| w:permit w:ponla w:price w:prueba
      w:prueba+de w:publis w:que+devuel w:questi w:redact w:reorde w:she+could w:si w:skip w:tell+me
      w:that+they w:there+s w:these w:thirty w:too+| w:twice w:view w:walk w:walk+throug w:who+s
      w:with+code w:work+out w:writte w:yaml w:|+cache w:|+contra w:|+correc w:|+corrig w:|+critiq
      w:|+design w:|+haz w:|+in w:|+permit w:|+ponla w:|+redact w:|+tell w:|+there w:|+why
  - weight: -0.03
    features: >
      act:write>other w:algo w:anade w:aos w:archiv w:book w:cache w:calcul+de w:cambia+nombre
      w:clave w:colour w:comman+| w:commit w:compro w:confir w:contai w:contra w:curren w:da+lista
      w:day+| w:dia w:dime w:ejecut w:entien w:entien+| w:folder+| w:fresh w:goe w:helper w:hidden
      w:hour+| w:i+want w:it+as w:json+| w:list w:lista+| w:nightl w:no+se w:nombre w:number+of
      w:of+every w:offlin w:our+test w:pago w:pantal w:point w:post w:postco w:puede w:py w:py+|
      w:quando w:random w:rather w:rather+than w:replac w:reposi w:result+| w:retry w:se+entien
      w:sectio w:summar w:suppor w:tab w:take w:than w:to+run w:total w:transl w:under w:up+with
      w:user+| w:vended w:what+should w:when+two w:|+anade w:|+cambia w:|+could w:|+nothin
      w:|+progra w:|+replac w:|+retry w:|+se w:|+server w:|+transl w:|+upgrad w:|+upload w:|+verify
  - weight: -0.04
    features: >
      field:interfaces_between_programs+ manner:hands_off manner:hands_off? w:3 w:accent w:accent+|
      w:aviso w:before w:break+| w:busca w:can+be w:cancel w:changi w:codigo+| w:confus w:confus+|
      w:contac w:csv+export w:domain w:dos w:downlo w:first+| w:found w:gb w:into w:it+first w:it+up
      w:layout+| w:loadin w:mai w:nada w:nota w:number+| w:nunca w:our w:para w:parame w:pdf
      w:people+| w:proper w:read+our w:refere w:result w:scroll w:she w:shell w:simpli w:small
      w:someon w:sort w:submit w:team w:that+| w:there w:think w:titulo w:token+are w:up+in w:vece
      w:visita w:wizard w:wordin w:you+can w:|+are w:|+simpli w:|+sort w:|+think w:|+user w:|+what
  - weight: -0.05
    features: >
      object:findings w:4 w:al w:allow w:ambien w:bring w:cambio w:can+tell w:chart w:chart+|
      w:comand w:criter+de w:day w:direcc+| w:emplea w:entrar w:error+messag w:escrev+teste
      w:file+name w:formul w:hour w:ignore w:instea w:instea+of w:keep+it w:last w:layout w:list+|
      w:listad w:listad+de w:lo w:mas w:movil w:movil+| w:nao w:nested w:next+to w:oculta w:oculta+|
      w:own+| w:owner w:panel w:port w:que+no w:rename w:reques+| w:reserv+| w:restri w:same+|
      w:stop w:su w:teste+| w:to+our w:togeth+| w:up+| w:valida+| w:were w:|+bring w:|+carry
      w:|+escrev w:|+file w:|+pessoa w:|+read w:|+rename w:|+restri
  - weight: -0.06
    features: >
      act:write>checks field:observability? w:agains w:at+glance w:automa w:click w:compra w:contad
      w:contad+de w:cut w:de+pedido w:del w:delete+for w:disk w:encuen w:enviro+variab w:exit w:fake
      w:glance w:happen+when w:import w:in+file w:index w:index+| w:menu w:mucho w:never w:photo
      w:privat w:red w:reorga w:sem+parar w:staff w:string w:use+someth w:valida w:variab+|
      w:|+descri w:|+get w:|+load w:|+search w:|+show
  - weight: -0.07
    features: >
      field:localisation field:performance w:abando w:being w:campo w:carry w:change+defaul w:conser
      w:conser+| w:contri w:contri+| w:could w:criter w:csv w:da+api w:descri+how w:differ
      w:differ+| w:doc w:drop w:empty w:endpoi+that w:error w:estao w:few w:for+new w:guide+| w:hay
      w:in+page w:leave w:logged w:logged+in w:long w:manual w:many w:memori w:move+from w:on+phone
      w:openin w:our+own w:para+quem w:pessoa w:plain w:poder w:quem w:readab w:readab+by w:readme+|
      w:sem w:serve w:shoppe w:step+| w:tell w:teste w:that+return w:ticket w:ticket+| w:to+read
      w:try w:tutori w:update+readme w:usabil w:what+would w:xml w:zero w:|+check w:|+conser
      w:|+keep w:|+return
  - weight: -0.08
    features: >
      w:aparec w:are+not w:arquiv w:cambia w:cli w:close+it w:coupon w:cria w:enviro+| w:escrev
      w:event w:file+with w:has w:hash w:id w:identi w:line w:not+find w:organi w:organi+| w:pasta
      w:people w:pricin w:public+| w:que+se w:rest+| w:s+bookin w:title w:used w:valor w:wake w:well
      w:work+| w:year w:|+close w:|+cria w:|+give w:|+hay w:|+mostra w:|+suppor
  - weight: -0.09
    features: >
      field:user_interfaces+ w:accoun+| w:as+well w:behavi w:bom w:check w:close w:date w:defaul
      w:devuel w:draft+| w:duplic w:going+from w:help w:hide w:how+to w:it+somewh w:mile w:mostra
      w:notifi w:old w:page+for w:parser+| w:propos w:readme w:releas w:releas+| w:should+be
      w:somewh w:they+should w:use+| w:|+after w:|+people w:|+pin w:|+propos w:|+refact w:|+update
  - weight: -0.1
    features: >
      act:make>designs field:performance? w:billin w:by w:code+| w:de+iten w:demai w:else w:estado
      w:everyb w:field+| w:finish w:from+enviro w:give+them w:happen w:link+| w:me w:na+tela
      w:number w:pin w:rest w:sale w:show w:sql w:still w:sugges w:tela+de w:|+databa w:|+que
      w:|+report w:|+sugges w:|+with
  - weight: -0.11
    features: >
      act:make>other w:all+| w:can w:celula w:clear w:creden w:de+relato w:debug w:fail w:hasta
      w:header w:in+| w:match w:member+| w:na w:name w:no+celula w:not w:produc+| w:rate w:relato+|
      w:subscr w:thing w:togeth w:turn w:variab w:whatev w:where+should w:|+is w:|+turn w:|+usuari
  - weight: -0.12
    features: >
      act:examine>requirements field:privacy w:again w:again+| w:config+| w:da+para w:de+espera
      w:direcc w:espera w:export w:file+| w:first w:five w:grey w:how w:make+them w:once w:out
      w:output w:parar w:parar+no w:safe+| w:want w:what+s w:|+da w:|+where
  - weight: -0.13
    features: >
      w:about w:do w:done w:draft w:featur w:find w:half w:newcom w:set w:since w:we+need w:whethe
      w:you
  - weight: -0.14
    features: >
      field:credentials? manner:vague+ w:1 w:anyone w:endpoi+| w:enviro w:everyw w:filtro+por
      w:get+it w:give+up w:iten w:one+anothe w:only+| w:parser w:reader w:receip w:relato w:screen
      w:swap w:up+on w:url w:wrong
  - weight: -0.15
    features: >
      w:adicio w:aument w:hardco w:is+hardco w:it+to w:lista+vazia w:login w:member w:merge w:need
      w:nothin w:notice w:out+as w:qualqu w:raise w:return w:s+api w:sample w:shift w:someth w:tag
      w:tela+| w:to+any w:using w:vazia w:who w:who+know w:|+adicio w:|+aument w:|+de w:|+raise
  - weight: -0.16
    features: >
      field:interfaces_between_programs? w:0 w:comman w:delete w:do+modulo w:fecha w:get w:i+ve
      w:limite w:make+it w:migrat w:missin w:no w:print w:query w:rewrit+it w:s w:up w:|+nobody
  - weight: -0.17
    features: >
      last:prove term:state_and_messages+ w:batch w:becaus w:becaus+we w:come+out w:nobody w:room+|
      w:signed w:split w:websoc w:|+websoc
  - weight: -0.18
    features: >
      field:accessibility w:accoun w:checki w:come w:config w:decima w:decima+| w:descri w:filter
      w:filtro w:hand w:look+| w:send w:test+for w:verify w:when
  - weight: -0.19
    features: >
      w:deploy w:going w:modulo w:refact
  - weight: -0.2
    features: >
      w:are w:out+of
  - weight: -0.21
    features: >
      manner:fault+ w:back w:if w:integr w:it+out w:link w:remove w:thi+change w:ve w:whole w:|+just
      w:|+remove
  - weight: -0.22
    features: >
      field:localisation? w:codigo w:give w:in w:module w:passwo w:rewrit w:thi w:token w:|+rewrit
  - weight: -0.23
    features: >
      field:mobile w:da w:one+| w:type
  - weight: -0.24
    features: >
      act:settle>checks manner:and_build_it manner:and_build_it? w:button w:case w:switch w:test+|
      w:that w:|+switch
  - weight: -0.25
    features: >
      act:ask>designs act:ask>documents w:go+| w:listin w:modulo+de w:should w:storag w:user
  - weight: -0.26
    features: >
      act:prove field:programming w:just w:tela
  - weight: -0.27
    features: >
      w:compon w:i w:out+| w:safe w:to w:|+our
  - weight: -0.28
    features: >
      act:devise>designs field:operations w:lista w:|+it
  - weight: -0.29
    features: >
      field:accessibility? w:test w:|+use
  - weight: -0.3
    features: >
      field:testing+ manner:unknowns manner:unknowns? w:after
  - weight: -0.31
    features: >
      act:ask>checks object:documents w:it+should
  - weight: -0.32
    features: >
      act:make w:call w:endpoi w:|+how
  - weight: -0.33
    features: >
      mood:statement w:esta w:folder w:time
  - weight: -0.35
    features: >
      act:make>documents w:what
  - weight: -0.36
    features: >
      field:documentation? field:performance+
  - weight: -0.37
    features: >
      field:programming?
  - weight: -0.38
    features: >
      field:user_interfaces? w:is
  - weight: -0.39
    features: >
      w:should+we
  - weight: -0.4
    features: >
      w:go w:use
  - weight: -0.41
    features: >
      last:examine w:hook w:hook+|
  - weight: -0.42
    features: >
      w:normal w:pick w:pick+| w:se
  - weight: -0.43
    features: >
      field:documentation
  - weight: -0.44
    features: >
      w:how+should
  - weight: -0.45
    features: >
      field:testing field:testing? w:file w:person
  - weight: -0.48
    features: >
      w:sync
  - weight: -0.51
    features: >
      w:page+|
  - weight: -0.52
    features: >
      manner:tiny manner:tiny?
  - weight: -0.53
    features: >
      act:mend act:mend>other manner:fault manner:fault?
  - weight: -0.57
    features: >
      w:know
  - weight: -0.6
    features: >
      object:designs
  - weight: -0.67
    features: >
      field:user_interfaces
  - weight: -0.74
    features: >
      w:page
  - weight: -0.77
    features: >
      w:it
  - weight: -0.89
    features: >
      last:mend
