# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -0.12
bands:
  - weight: 2.23
    features: >
      mood:statement
  - weight: 1.54
    features: >
      last:make
  - weight: 1.33
    features: >
      act:alter>other
  - weight: 1.17
    features: >
      w:|+add
  - weight: 1.07
    features: >
      act:write>checks
  - weight: 1.05
    features: >
      last:mend
  - weight: 0.97
    features: >
      w:|+implem
  - weight: 0.96
    features: >
      act:write>documents
  - weight: 0.95
    features: >
      last:alter
  - weight: 0.93
    features: >
      last:ask
  - weight: 0.89
    features: >
      act:order
  - weight: 0.86
    features: >
      act:mend>other
  - weight: 0.85
    features: >
      field:documentation?
  - weight: 0.8
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.65
    features: >
      object:checks
  - weight: 0.6
    features: >
      longer:6
  - weight: 0.58
    features: >
      field:interfaces_between_programs?
  - weight: 0.57
    features: >
      w:with
  - weight: 0.56
    features: >
      act:make
  - weight: 0.55
    features: >
      manner:tiny manner:tiny? w:in
  - weight: 0.54
    features: >
      field:documentation
  - weight: 0.53
    features: >
      act:prove>other
  - weight: 0.52
    features: >
      w:add
  - weight: 0.51
    features: >
      act:make>findings field:programming w:|+build
  - weight: 0.5
    features: >
      field:payments+
  - weight: 0.49
    features: >
      act:prove object:documents
  - weight: 0.48
    features: >
      w:dos
  - weight: 0.46
    features: >
      act:alter
  - weight: 0.44
    features: >
      act:make>checks
  - weight: 0.43
    features: >
      act:mend
  - weight: 0.42
    features: >
      w:not
  - weight: 0.41
    features: >
      w:page
  - weight: 0.4
    features: >
      field:operations? field:outside_services
  - weight: 0.38
    features: >
      manner:fault manner:fault? w:it+| w:no
  - weight: 0.37
    features: >
      w:|+tell
  - weight: 0.36
    features: >
      act:settle>requirements w:is+there
  - weight: 0.35
    features: >
      field:distributed_work w:redise w:|+redise
  - weight: 0.34
    features: >
      longer:20 w:docume w:if
  - weight: 0.33
    features: >
      field:identity field:interfaces_between_programs w:their
  - weight: 0.32
    features: >
      field:distributed_work? last:prove w:redesi w:show w:swap w:|+redesi
  - weight: 0.31
    features: >
      field:dependencies? longer:12 manner:fault+ w:implem
  - weight: 0.3
    features: >
      act:make>documents w:everyt w:fetch w:|+docume
  - weight: 0.29
    features: >
      w:conver w:|+fix
  - weight: 0.28
    features: >
      field:user_interfaces+ w:contri w:|+let w:|+update
  - weight: 0.27
    features: >
      field:identity? w:change w:image w:querem w:reader w:todo w:|+make
  - weight: 0.26
    features: >
      w:al w:bot w:it w:tag w:visito w:what+change
  - weight: 0.25
    features: >
      act:alter>designs act:write field:payments manner:upheaval manner:upheaval? w:addres w:endpoi
      w:file w:settin w:|+querem
  - weight: 0.24
    features: >
      w:automa w:settin+page w:some w:test w:update
  - weight: 0.23
    features: >
      act:devise>other w:build w:later w:until
  - weight: 0.22
    features: >
      w:come w:cuando w:desde w:panel w:user w:whole w:|+only
  - weight: 0.21
    features: >
      field:games? field:performance w:downlo w:fix w:leak w:test+for w:their+own
  - weight: 0.2
    features: >
      field:credentials? field:law field:law? w:aceita w:every w:funcio+| w:http w:let w:memory w:re
      w:recomm+| w:tell w:|+move
  - weight: 0.19
    features: >
      w:comman w:funcio w:how+to w:pagame w:twice w:verify w:withou w:|+if w:|+run
  - weight: 0.18
    features: >
      field:credentials field:payments? w:adicio w:change+| w:criter w:do+banco w:down+| w:instea
      w:own w:swap+| w:them w:|+adicio w:|+confir w:|+we
  - weight: 0.17
    features: >
      act:prove>checks act:settle>checks w:anade w:batch w:box w:follow w:make w:nada w:not+| w:only
      w:out+| w:player w:replac w:sem w:site w:there w:ultima w:you w:|+anade w:|+delive w:|+reques
  - weight: 0.16
    features: >
      act:mend>documents last:write object:findings w:accept+criter w:create w:cria w:it+first
      w:poder w:protec+| w:recomm w:s w:test+| w:video w:|+cria w:|+que
  - weight: 0.15
    features: >
      act:describe field:databases manner:wish+ w:carry w:comand w:export w:it+out w:pin w:reason
      w:sabe w:|+no w:|+take
  - weight: 0.14
    features: >
      act:describe>documents w:aviso w:config w:creden w:first w:follow+it w:http+| w:inclus
      w:nobody w:one+short w:openin w:page+| w:run w:run+it w:stop+one w:that+happen w:to+them w:two
      w:ultima+actual w:we+store w:webhoo w:while w:with+test w:xml w:|+cambia w:|+constr w:|+is
      w:|+replac w:|+verify
  - weight: 0.13
    features: >
      w:adapta w:each+time w:edit w:editar w:email+addres w:full w:its w:path w:plain w:ready
      w:schedu+| w:since w:want w:with+link
  - weight: 0.12
    features: >
      field:credentials+ field:interfaces_between_programs+ manner:irreversible manner:irreversible?
      w:are w:by w:can+not w:compra w:confir w:curren w:encryp w:formul w:holdin w:it+s w:it+should
      w:later+| w:machin w:mesmo w:nome w:nome+do w:parser+| w:pelo w:puede w:qualqu w:que+lo w:sale
      w:se w:seria w:tambie w:todo+sistem w:token w:too+| w:write w:|+seria
  - weight: 0.11
    features: >
      field:databases? w:abrir w:averig w:carry+on w:con+su w:crea w:formul+| w:implem+| w:in+thi
      w:in+| w:key w:machin+| w:number w:onto w:parser w:people w:protec w:remove w:suppli w:sync
      w:tipo w:tipo+de w:title w:|+crea w:|+create w:|+improv
  - weight: 0.1
    features: >
      act:examine>other field:outside_services? manner:upheaval+ w:accept w:antigo w:anunci w:aplica
      w:been w:build+to w:can+see w:criter+for w:deprec w:exampl w:hook w:link w:lista w:not+be
      w:off w:recurr w:resolv w:rest w:servic w:sistem w:store w:store+| w:switch w:team w:tela
      w:thi+releas w:to w:to+it w:to+write w:want+to w:web w:what+s w:whatev w:you+can w:|+carry
      w:|+choose w:|+hay w:|+melhor w:|+permit w:|+remove w:|+that
  - weight: 0.09
    features: >
      w:actual+| w:backup+| w:cambia w:come+out w:conexi w:connec w:data w:encryp+stored w:endpoi+|
      w:fuga w:fuga+de w:give w:give+up w:hay w:hay+fuga w:instal w:instal+| w:just w:last w:melhor
      w:mismo w:new+contri w:nos w:off+| w:page+for w:post w:proces w:que+no w:resear+how w:respon
      w:restor w:row w:save w:short w:sign w:sign+up w:sistem+| w:straig w:togeth w:type+in w:upload
      w:wait w:wait+| w:when w:when+player w:worker w:|+it w:|+nobody w:|+pin w:|+user
  - weight: 0.08
    features: >
      manner:sweeping+ w:ante+de w:anythi w:approa w:backup w:becaus w:checki w:comman+| w:corrig
      w:crea+pantal w:folder w:folder+| w:for+everyo w:form w:how+it w:icon w:in+page w:inject w:is
      w:it+down w:justif w:limit w:link+| w:load w:mail w:move w:nao w:nightl w:on w:on+with
      w:our+user w:passwo w:projec w:proper w:resear w:short+| w:start+with w:stop w:su w:tap w:that
      w:that+| w:use w:what+to w:worked w:year w:yet w:|+averig w:|+corrig w:|+feed w:|+justif
      w:|+our w:|+re w:|+resear w:|+search w:|+switch w:|+who
  - weight: 0.07
    features: >
      act:describe>other field:localisation+ field:mobile? field:search_engines
      field:search_engines? field:testing field:testing? w:acces w:again w:aparec w:asking w:at+3
      w:bad w:compra+| w:contri+| w:cookie w:csv w:cualqu w:custom+want w:da+lista w:de+conexi
      w:de+lista w:deixa w:depend+inject w:deveri w:dropdo w:exampl+| w:fed w:fed+by w:feed
      w:for+people w:for+recurr w:give+them w:guide w:icon+is w:instea+| w:is+missin w:it+to
      w:langua w:langua+| w:like w:make+app w:maquin w:out+as w:pantal+| w:people+who w:possib
      w:produc w:proof w:quando w:releas w:right w:saved+| w:script w:shared w:should+be w:start
      w:straig+into w:stream w:string w:su+cuenta w:suppor w:tag+| w:tamper w:task+| w:team+|
      w:they+ll w:turned w:twice+when w:type w:userna w:versio w:versio+| w:we+need w:what+they
      w:who w:workin w:write+test w:|+fed w:|+keep w:|+new w:|+reader w:|+report w:|+resolv w:|+ship
      w:|+they w:|+with
  - weight: 0.06
    features: >
      field:databases+ field:observability field:performance+ w:10 w:3 w:addres+| w:after w:again+|
      w:anothe w:app w:arrive w:assume w:becaus+we w:before+i w:book w:cada+versio w:can+tell
      w:carpet w:case+sensit w:celula w:copie w:copy w:date w:de+todo w:deberi w:defaul w:dueno
      w:each w:else w:empres w:end w:escrib w:field w:file+| w:first+versio w:found w:front
      w:give+it w:have w:id w:inform w:is+down w:is+on w:is+set w:job w:just+by w:laptop w:lector
      w:let+people w:librer w:like+to w:migra w:mira+que w:missin w:my+phone w:navega+| w:negati
      w:never w:no+celula w:nobody+can w:none+| w:nos+convie w:numero w:onto+it w:our+xml w:outsid
      w:packag w:permit w:phone+number w:pressi w:privat w:proyec+| w:puedan w:que+librer w:que+solo
      w:quien w:readme w:releas+| w:schedu w:send w:sensit+| w:so+| w:somewh w:table w:tarea w:task
      w:time w:token+are w:too w:twice+| w:valor w:whoeve w:with+it w:|+admin w:|+cookie w:|+editar
      w:|+migra w:|+parent w:|+spec w:|+whoeve
  - weight: 0.05
    features: >
      field:distributed_work+ field:performance? w:2 w:2+| w:acesso+| w:agrega w:ahora w:album
      w:allow w:antigo+| w:anythi+| w:arquiv w:arrive+| w:as+they w:book+| w:bookin w:build+it
      w:can+| w:case w:choose w:cola w:coloca w:contai w:csv+| w:de+mapa w:descri+how w:duplic
      w:em+csv w:escrev+teste w:even w:everyw w:everyw+| w:exist+| w:featur+| w:filtro w:find+it
      w:fit w:foto w:game w:grande w:half w:hasta w:integr w:interf w:intern w:isso+| w:it+in
      w:it+somewh w:key+| w:lector+de w:line w:linha w:lock w:loja w:mapa w:mi w:mil w:new w:nombre
      w:novo w:nuevo w:pasar+| w:paymen w:pedir w:phone w:por+correo w:possib+| w:print w:proyec
      w:public w:pueden w:que+aviso w:queue w:rest+| w:s+api w:same w:scope+| w:screen w:sectio
      w:ship w:site+| w:so+it w:stay w:step w:struct w:tab w:table+| w:tablet w:take w:that+must
      w:they+can w:they+re w:tiene w:to+anothe w:to+use w:up+with w:usabil+do w:user+| w:vece w:vez
      w:wall w:where+i w:with+one w:year+| w:|+after w:|+agrega w:|+aluno w:|+as w:|+deixa w:|+every
      w:|+find w:|+have w:|+mail w:|+mostra w:|+never w:|+patch w:|+people w:|+split w:|+test
      w:|+use w:|+write w:|+you
  - weight: 0.04
    features: >
      field:testing+ manner:tiny+ w:accent w:accent+| w:acesso w:acha w:admin w:aluno w:ambien
      w:ao+mesmo w:apunta w:as+one w:at w:author w:away+| w:botao w:botao+de w:both+set w:button
      w:calcul w:cart w:chunk w:chunk+| w:cita w:clave+| w:code+| w:com+mil w:contad w:contad+de
      w:contin w:covera w:data+| w:databa w:de+cada w:de+entrad w:dialog w:do+servid w:docume+como
      w:dotdot w:down w:drop w:else+| w:entrad w:entrad+| w:escrib+prueba w:everyt+| w:expire
      w:export+to w:figure w:figure+out w:form+| w:four w:from+one w:get+in w:guide+| w:haga
      w:haz+que w:header w:histor+| w:horari w:hundre w:i+m w:ignore w:image+in w:implem+it
      w:in+folder w:indepe w:input w:instan w:instea+of w:invent w:issue w:it+up w:let+you
      w:lista+de w:listen w:logo w:look+like w:m w:many w:mejora w:mesmo+tempo w:minuto w:minuto+|
      w:mira w:moment w:more w:mostra w:my+laptop w:my+machin w:networ w:null w:on+any w:on+every
      w:ought w:ought+to w:our+instal w:out+at w:page+that w:passwo+| w:pedir+cita w:people+keep
      w:pessoa w:pessoa+| w:petici w:pie w:plugin w:pode w:por+que w:post+| w:profil w:progra
      w:proxy w:proxy+| w:pueda w:que w:que+client w:quem w:rate w:reader+| w:readme+| w:requir+|
      w:requis+de w:reset w:s+| w:sai w:salen w:saved w:see+| w:sent w:set+of w:should+not w:slug
      w:someon w:stored w:suban w:submit w:tap+| w:tecla w:tela+de w:tela+| w:telefo w:tempo
      w:that+say w:they+should w:to+talk w:treat w:true w:unread w:venta w:visita w:vuelva w:we+get
      w:we+stop w:with+their w:zoom w:|+allow w:|+aplica w:|+automa w:|+cover w:|+custom w:|+enlace
      w:|+figure w:|+in w:|+mejora w:|+menu w:|+mira w:|+produc w:|+quem w:|+reorga w:|+server
      w:|+slug w:|+tecla w:|+troca w:|+whatev
  - weight: 0.03
    features: >
      field:privacy? manner:settled manner:settled? w:accoun w:aconte w:add+test w:added w:agenda+|
      w:algum w:along w:antigo+contin w:ao w:aparec+no w:aplica+| w:archiv w:articl w:as+well
      w:at+end w:attach w:atuali w:away w:backgr w:badge w:badge+| w:banco+| w:bar w:below w:boton
      w:caller w:cambio w:campo w:carrit w:carrit+| w:cart+| w:case+| w:cashie w:catalo w:catego
      w:changi w:clas w:clave w:come+back w:compan w:confus w:confus+| w:consol w:consol+| w:conta+|
      w:conten w:copiar w:counte w:criter+de w:da+conta w:da+para w:databa+| w:dato+| w:de+memori
      w:de+novo w:delete w:depend w:descue w:dia w:disena w:disena+| w:do+client w:doc+| w:donde
      w:down+to w:dua w:dump w:elegir w:elemen w:emplea w:encuen w:end+to w:endere w:engine
      w:engine+| w:enlace w:entra w:envia w:escape w:exist w:export+| w:fake w:first+| w:flow+|
      w:for+| w:format w:friend w:from+us w:get+you w:global w:gps w:grande+| w:hash w:he w:hold
      w:home w:html w:import w:includ+| w:instru w:instru+| w:is+not w:is+still w:iten w:its+own
      w:json w:keep+it w:large w:leitor w:length w:line+| w:linha+| w:linter w:loan w:main
      w:make+them w:map w:marcar w:median w:mejor w:menu w:minute w:minute+| w:muestr w:navega
      w:no+sabe w:no+vuelva w:num w:of+docume w:old w:on+tablet w:option+| w:otro+| w:output w:outra
      w:over+| w:own+copy w:owner+can w:padrao w:padrao+do w:para+calcul w:para+elegir w:parame
      w:part w:passo w:passo+passo w:people+are w:perfil w:person+| w:pictur w:pointe w:postgr
      w:pres w:presup w:presup+| w:price w:princi w:privad w:progre w:public+| w:que+| w:querer
      w:ran w:recipe w:reconn w:red w:refund+| w:reorde w:reques w:reserv w:resolv+| w:restab
      w:resume w:right+| w:room w:row+| w:sabe+por w:sabien w:salen+en w:scope w:scope+it w:score
      w:screen+for w:script+that w:search w:see+anothe w:see+their w:semana w:ser w:server+|
      w:sesion w:shop+s w:show+up w:sidewa w:signed w:signed+in w:silent w:sincro w:solo w:some+sort
      w:sorted w:spec+| w:sql w:sql+inject w:staff w:sugges w:tapala w:tapala+| w:tarjet w:teache
      w:tem+que w:texto w:that+we w:thousa w:time+out w:time+| w:titulo w:to+end w:to+regist
      w:to+see w:to+their w:toda w:tre w:troca w:ultimo w:url w:usa w:use+someth w:user+can
      w:user+do w:user+guide w:valor+padrao w:vamo+abrir w:vazia w:venda w:ver w:view+| w:vouche
      w:vuelva+pasar w:waitin w:want+their w:way+for w:webhoo+| w:were w:what+it w:what+you
      w:when+there w:when+they w:with+depend w:wizard w:yaml w:yet+| w:you+in w:zero w:|+ahora
      w:|+all w:|+anyone w:|+both w:|+browse w:|+can w:|+cashie w:|+change w:|+cuando w:|+da
      w:|+disena w:|+encuen w:|+escrib w:|+everyt w:|+form w:|+from w:|+hasta w:|+last w:|+map
      w:|+pressi w:|+progra w:|+refact w:|+se w:|+separa w:|+show w:|+sincro w:|+someon w:|+staff
      w:|+tapala w:|+treat w:|+upload w:|+vamo
  - weight: 0.02
    features: >
      field:identity+ field:operations+ last:describe w:10+| w:200 w:aceite w:act w:actual+docume
      w:admini w:afford w:after+i w:agenda w:alguie w:all+other w:ambien+de w:ante w:anybod
      w:anyone+who w:aplica+en w:are+stored w:are+writte w:around+| w:ask+first w:ask+for w:aument
      w:aunque w:backen w:banner w:beginn w:behalf w:bien w:bom w:break+| w:bring w:bundle
      w:calcul+de w:calend+| w:callba w:callin w:caminh w:can w:can+change w:can+read w:can+use
      w:cancel w:caught w:chart w:check w:classe w:cli w:club w:comand+de w:comeca w:coment w:commun
      w:config+| w:constr w:constr+| w:conta w:convie w:copyri w:copyri+year w:correo+| w:corrig+|
      w:cover w:credit w:csv+export w:cuadra w:cuenta w:curren+| w:custom+s w:dado w:dado+de w:dato
      w:day w:de+aceite w:de+admini w:de+cuenta w:de+espera w:de+gasto w:de+iten w:de+relato
      w:decima w:decima+| w:deploy w:desenh+| w:design+it w:design+| w:despue w:despue+| w:devuel
      w:differ+| w:direcc w:direct w:disena+pantal w:do+modulo w:do+not w:docker w:docume+|
      w:doe+not w:domain w:else+s w:en+movil w:en+navega w:en+su w:end+| w:entire w:enviad w:errata
      w:error+| w:escrev w:espera w:esta w:estao w:eu w:ever w:every+second w:everyb w:everyo+in
      w:existe+| w:explai w:expose w:failin w:filtro+por w:find w:fix+| w:flag w:foi w:for+anybod
      w:foreve w:form+is w:format+de w:frame w:google w:got w:grafic w:green w:groupe w:groupe+by
      w:guia w:guide+for w:hardco w:harden w:has+no w:have+no w:header+| w:hidden w:hittin
      w:hold+key w:horari+| w:i+change w:i+d w:identi w:img w:imposs w:in+one w:inbox w:input+|
      w:integr+test w:inteir w:interf+| w:intern+| w:into+proper w:is+admin w:is+for w:is+off
      w:is+wall w:it+at w:it+can w:it+into w:it+is w:it+ought w:it+work w:json+| w:leitor+de w:ler
      w:let+custom w:librar w:like+| w:limite w:list+| w:lista+vazia w:listad w:listad+de w:live+in
      w:llegan w:load+for w:loggin w:login w:make+that w:manage+| w:mandan w:markdo+render w:may
      w:may+ever w:mean+| w:mensag w:mese w:migra+para w:mile w:mode+that w:modern w:modo w:moment+|
      w:monoli w:monoli+| w:nada+| w:nadie w:neithe w:new+user w:next w:next+person w:next+to
      w:night w:night+| w:no+puede w:no+se w:nombre+del w:not+read w:not+tell w:not+trust w:numa
      w:number+of w:numero+de w:of+every w:of+file w:of+loadin w:office w:on+badge w:once w:onde
      w:one+| w:only+by w:only+what w:other+s w:otro w:our+front w:our+own w:our+servic w:out+why
      w:outra+pessoa w:outro w:overla w:owner w:page+on w:pagina w:pagina+para w:pagina+| w:pantal
      w:para+api w:parent w:parte w:parte+| w:pas w:passin w:pasta w:path+| w:pay w:people+use
      w:photo w:plural w:pon w:ponla w:por+catego w:portal w:postgr+| w:postin w:primei w:produc+|
      w:proper+| w:propri w:puede+hacer w:punto w:punto+| w:quanti w:querem+que w:quiere w:quital
      w:quital+| w:read+everyt w:readin w:rebuil w:recarg w:recipe+| w:red+| w:reestr w:refact
      w:refere w:rename w:reorga w:reorga+| w:repeti w:requir w:respon+| w:restar w:return w:rework
      w:role w:room+| w:route w:rule w:runboo w:runboo+for w:saida w:saida+| w:saldo w:sample
      w:screen+| w:scroll w:se+pueda w:seguir w:select w:self w:self+servic w:seller w:sensit
      w:server+should w:set+up w:settle w:shard w:shop w:shoppe w:should+just w:should+look
      w:should+only w:should+update w:show+it w:shown w:signin w:simpli w:skip w:so+people w:somebo
      w:someon+has w:spacin w:spacin+| w:spread w:start+up w:stick w:still w:stock w:stored+as
      w:string+in w:suma w:tab+| w:take+it w:tempo+| w:tenant w:termin w:than w:that+other
      w:thing+that w:those w:ticket+| w:tienda+| w:timeou w:to+any w:to+read w:todo+| w:token+|
      w:total w:true+| w:trust w:tudo w:turn+thi w:two+hundre w:type+| w:typing w:typo w:unders
      w:undo w:unit w:unit+test w:update+readme w:upgrad w:user+input w:vai w:vario w:ve w:vended
      w:vez+que w:viewer w:wall+of w:warnin w:way+| w:we+ask w:we+want w:web+| w:websoc w:weight
      w:well+| w:went w:what+that w:when+key w:when+list w:when+two w:while+we w:who+know w:who+s
      w:wiki w:work+on w:workin+| w:write+runboo w:zoom+para w:|+actual w:|+al w:|+alguie w:|+api
      w:|+atuali w:|+aument w:|+bot w:|+clear w:|+coloca w:|+comand w:|+conver w:|+delete w:|+email
      w:|+event w:|+explai w:|+file w:|+hash w:|+inform w:|+keepin w:|+librar w:|+linter w:|+load
      w:|+lock w:|+mas w:|+migrat w:|+mobile w:|+modern w:|+muestr w:|+my w:|+nao w:|+next
      w:|+nightl w:|+offer w:|+old w:|+page w:|+pagina w:|+passin w:|+pon w:|+ponla w:|+por
      w:|+privat w:|+proces w:|+quital w:|+reestr w:|+retry w:|+right w:|+route w:|+saldo w:|+script
      w:|+scroll w:|+shard w:|+simpli w:|+site w:|+somebo w:|+someth w:|+spacin w:|+stock w:|+token
      w:|+unread w:|+viewer w:|+volunt w:|+websoc
  - weight: -0.02
    features: >
      act:write>other field:analytics field:analytics? w:anadir w:anyone w:as+opcoe w:auth w:back
      w:backlo w:base+de w:carrin w:claim w:cobert w:consum w:contro w:danger w:de+base w:de+dato
      w:de+sms w:dejalo w:design+our w:dime w:edge w:edge+case w:eleven w:email w:engine+for
      w:existe w:faz+sentid w:find+edge w:findin w:fiscal w:from+their w:genera w:go+throug w:goe
      w:good w:grey w:health w:invite w:it+doe w:lay+out w:left w:log+| w:me+which w:mistak w:mode
      w:model+for w:multi w:must+not w:nessa w:notifi w:one+databa w:opcoe w:option w:or+not
      w:ordina w:panel+de w:pena w:people+will w:people+| w:perdem w:perigo w:person w:phone+|
      w:podem w:podria w:precis w:prefer w:prefer+| w:priori w:priori+backlo w:procur w:promis+|
      w:provid w:read+| w:really+need w:reconc w:redact w:review+my w:second+| w:servic+return
      w:sessio w:setup w:slow w:state+| w:strate w:summar w:term w:term+| w:text w:that+two
      w:throug+it w:time+zone w:to+be w:to+ordina w:to+servic w:to+take w:transa w:try w:under+ten
      w:use+thi w:user+storie w:vulner+| w:wareho w:we+d w:we+use w:weekly w:what+our w:whethe+there
      w:word w:wrong w:|+busca w:|+dejalo w:|+dime w:|+mark w:|+or w:|+priori w:|+reconc w:|+redact
      w:|+redi w:|+state w:|+suite w:|+summar w:|+work
  - weight: -0.03
    features: >
      w:8 w:agree w:approv+| w:arquit w:avalia w:base w:behave w:busine+rule w:call w:card w:card+|
      w:change+on w:checko w:close w:comuni w:cuenta+| w:dame w:descri w:differ+way w:diz+que
      w:doe+what w:entry w:event w:event+| w:everyo w:eye w:failed w:failed+| w:file+it w:find+|
      w:fluxo w:gift w:here+| w:how+you w:idea+| w:invoic+| w:layout w:look+| w:me+your w:me+|
      w:modulo+de w:modulo+| w:month+| w:most w:moving w:notifi+| w:now+| w:nunca w:offer w:on+how
      w:partne w:people+see w:precio w:probar w:pull+reques w:que+se w:read w:reason+| w:retry
      w:sentid w:slot w:so w:someth w:source w:step+| w:test+or w:thinki w:three+servic w:to+offer
      w:try+to w:up+| w:use+it w:vulner w:we+have w:weekly+| w:when+order w:write+requir w:|+audit
      w:|+avalia w:|+client w:|+dame w:|+for w:|+go w:|+help w:|+nothin w:|+scope w:|+sessio w:|+sin
      w:|+three
  - weight: -0.04
    features: >
      act:examine>decisions manner:unknowns manner:unknowns? w:5 w:abando w:abre+app w:ajuda
      w:aponta+proble w:app+pela w:around w:ask w:cache w:codeba w:codigo w:commen w:de+pedido
      w:direto w:docume+it w:done w:double w:draw w:draw+up w:enough+| w:entry+| w:estamo
      w:every+module w:expens+| w:fechar w:feel w:flow w:fuera w:fuera+| w:happen w:in+our w:includ
      w:is+cancel w:it+on w:it+would w:ledger w:migrat w:mode+| w:modulo w:month w:nossa w:nota+de
      w:nova w:on+my w:on+phone w:on+| w:open+source w:pager w:pdf+librar w:produt+| w:qual w:que+es
      w:queda w:record w:redi w:remind w:roadma w:segura w:servic+| w:spec w:tell+whethe w:ten
      w:text+in w:that+it w:thi+one w:to+achiev w:touche w:up w:way w:we+should w:what+do w:what+we
      w:what+would w:would+| w:write+it w:you+d w:you+find w:you+put w:|+aponta w:|+convie w:|+draw
      w:|+en w:|+invest w:|+me
  - weight: -0.05
    features: >
      w:algo w:amigo w:area+do w:behind w:binary w:check+whethe w:ci+| w:close+it w:critiq w:da
      w:diagno+| w:editor+| w:empty+| w:error w:escrit w:essa w:expens w:for+ten w:gift+card
      w:improv w:in+editor w:jwt w:lettin w:loadin w:local w:messag w:na w:name w:of+them w:offlin
      w:on+thi w:one w:open w:out+what w:per w:point w:produt w:propoe w:prueba w:report w:reposi
      w:seven w:shape w:tester w:thi+featur w:view+of w:walk w:way+to w:we+build w:|+cache
      w:|+critiq w:|+do w:|+e w:|+precis w:|+propoe w:|+solo w:|+suppor w:|+when
  - weight: -0.06
    features: >
      act:ask>requirements act:make>decisions field:operations w:achiev w:acresc w:ainda w:branch
      w:ci w:commen+| w:comput w:corner w:differ+thing w:diz w:do+we w:draft w:editor w:for+it
      w:help+me w:in+client w:invest+| w:log w:not+do w:nota w:of+api w:of+scope w:other
      w:our+depend w:quote w:refato w:report+page w:second w:see w:see+first w:so+that w:state
      w:think w:think+of w:will+be w:wordin w:work+out w:|+app w:|+close w:|+descri w:|+diz
      w:|+error w:|+just w:|+point w:|+record w:|+tem
  - weight: -0.07
    features: >
      act:examine>checks act:make>designs field:dependencies w:abused w:abused+| w:amigo+| w:answer
      w:archit+| w:are+our w:browse w:commit w:con w:contra w:decide w:delive+| w:ejecut w:empty
      w:entre+amigo w:expres w:has w:import+| w:make+it w:na+api w:neste w:no+| w:nosso w:on+it
      w:option+are w:overni w:overni+| w:pick w:quebra w:recurr+event w:reposi+| w:romper w:shift
      w:smalle w:storie+| w:suppos w:suppos+to w:test+plan w:them+| w:turn w:usar w:usuari
      w:|+reescr w:|+transf w:|+transl w:|+why
  - weight: -0.08
    features: >
      manner:vague manner:vague? w:as w:atra w:better w:big w:click w:cupon w:es w:for+new w:go
      w:it+take w:jump w:label w:me+what w:pago w:pasar w:pickin w:quicke w:rewrit w:say
      w:should+pickin w:they+d w:they+see w:three w:to+add w:to+log w:transl w:usuari+| w:where
      w:with+way w:worksp w:worksp+| w:write+adr w:writte w:|+quebra w:|+rewrit w:|+think
  - weight: -0.09
    features: >
      act:settle>decisions w:bug w:busine w:calend w:compla w:for+offlin w:get+us w:has+to w:invoic
      w:it+goe w:my+note w:npm w:offlin+mode w:pantal+de w:pnpm w:printe w:propon w:really w:reescr
      w:should w:should+see w:survey w:them+in w:they w:to+one w:transf w:value+| w:volunt w:|+break
      w:|+propon w:|+put w:|+read w:|+so w:|+turn
  - weight: -0.1
    features: >
      act:make>requirements w:4+| w:both w:cada+uno w:can+do w:codigo+| w:como+se w:correo w:cost
      w:count w:dashbo w:de+pago w:de+pantal w:doe w:fila w:finish w:get+it w:how+we w:in+code w:mai
      w:mas w:need w:on+one w:order+| w:pago+| w:piece w:sort w:talk w:ten+second w:thing+|
      w:three+differ w:trying w:uno w:we+actual w:well w:why+| w:|+de w:|+everyo w:|+necesi w:|+pull
      w:|+review w:|+walk
  - weight: -0.11
    features: >
      act:examine>designs field:product_planning+ w:acros w:archit w:audito w:audito+de w:before+we
      w:bug+| w:custom+| w:develo w:grown w:histor w:know w:list+what w:look+at w:metric w:monta
      w:note w:nurse w:ordena w:point+out w:printe+| w:quero w:set w:si w:social w:teste+| w:to+know
      w:told w:us+to w:valida w:value w:vamo w:view+for w:with+cost w:wrong+| w:|+includ w:|+monta
      w:|+pesqui w:|+quero w:|+regist w:|+sort
  - weight: -0.12
    features: >
      act:make>other manner:later manner:later? w:all w:api+| w:at+time w:banco w:before w:betwee
      w:caso w:de+usar w:escopo+da w:get w:go+| w:of+thi w:pagina+de w:pesqui w:separa w:size
      w:storie w:teste w:throug w:to+do w:usabil w:was w:write+spec w:|+fecha w:|+set w:|+which
  - weight: -0.13
    features: >
      act:ask>checks w:1+0 w:as+altern w:ask+| w:bus w:defini w:defini+| w:estoqu w:for+notifi
      w:forty w:from w:hace w:item w:metric+for w:movil w:requir+for w:requis+| w:sharin w:sus
      w:|+doe w:|+estoqu w:|+look
  - weight: -0.14
    features: >
      w:aos w:api w:be w:can+be w:com+as w:conseq w:conseq+| w:cosa w:de w:descar w:deve+ficar
      w:distin w:escopo w:especi w:ficar w:invest w:long w:only+| w:opinio w:order w:our w:passar
      w:passar+por w:pedido w:pull w:put+them w:reques+from w:spec+for w:|+are w:|+code w:|+con
      w:|+guarda
  - weight: -0.15
    features: >
      field:accessibility? field:mobile w:access w:adr w:are+we w:claro+| w:con+sus w:estado w:fecha
      w:for+our w:for+thi w:gasto w:is+single w:my w:proble+| w:regist w:relato w:risky w:succes
      w:svelte w:us+| w:will w:|+one w:|+ordena
  - weight: -0.16
    features: >
      w:aos+pouco w:approv w:faz w:happen+when w:i+ll w:is+it w:lancam+| w:lodash w:look
      w:ordena+por w:pouco w:pouco+| w:put w:servid w:single w:view w:what+are w:why w:|+decide
  - weight: -0.17
    features: >
      act:ask>designs w:aponta w:checko+| w:code w:compar+| w:d w:de+verdad w:for+us w:hand w:logic
      w:pro w:pro+| w:react w:read+up w:revisa w:saca w:thing+we w:to+| w:us w:verdad w:we+ll
      w:|+revisa w:|+saca
  - weight: -0.18
    features: >
      manner:wish manner:wish? w:answer+| w:haz w:histor+de w:movil+| w:necesi w:of+what w:por
      w:precis+de w:proble w:say+which w:thing w:|+compar w:|+haz w:|+lo
  - weight: -0.19
    features: >
      w:claro w:client+| w:differ w:how+should w:lo w:relato+| w:what+person
  - weight: -0.2
    features: >
      field:accessibility w:com w:decide+| w:diagno w:em w:flow+for w:lancam w:ll w:matter
      w:matter+| w:need+to w:securi w:|+cada w:|+other
  - weight: -0.21
    features: >
      act:settle w:amenaz w:de+usuari w:del+modulo w:finish+| w:i+need w:monta+plano w:much w:of
      w:pedido+| w:plan+for w:region+| w:sketch w:which w:|+before w:|+com w:|+say w:|+sketch
  - weight: -0.22
    features: >
      act:devise>decisions w:cada w:coding+| w:did w:lo+que w:region
  - weight: -0.23
    features: >
      act:compare>other w:dashbo+| w:del w:do+what w:entreg+| w:how+much w:i w:ticket w:what+|
      w:|+plan
  - weight: -0.24
    features: >
      w:deserv w:do+| w:entien w:item+| w:tell+me w:would+you w:|+faz w:|+what
  - weight: -0.25
    features: >
      w:bigges w:from+our w:here+s w:para w:propos w:|+propos w:|+would
  - weight: -0.26
    features: >
      w:enough w:forum w:wish
  - weight: -0.27
    features: >
      act:examine>findings w:threat w:threat+model w:what+should w:|+threat
  - weight: -0.28
    features: >
      act:compare manner:vague+ w:de+teste w:difere w:me+throug w:model w:other+is w:requis
      w:|+should
  - weight: -0.29
    features: >
      w:coisa w:entre w:entreg w:guarda w:opinia w:when+it w:|+list
  - weight: -0.3
    features: >
      field:cloud_costs? field:localisation w:do w:|+design
  - weight: -0.31
    features: >
      w:onboar w:whethe
  - weight: -0.32
    features: >
      w:altern+to w:que+pide w:review+of w:we+can w:|+get
  - weight: -0.33
    features: >
      w:these w:throug+what w:what+happen w:|+como
  - weight: -0.34
    features: >
      field:system_structure field:system_structure? w:coding w:design
  - weight: -0.36
    features: >
      act:alter>documents act:examine>requirements w:deve w:forum+| w:into w:ll+do
  - weight: -0.37
    features: >
      act:write>requirements w:|+i
  - weight: -0.38
    features: >
      w:entend
  - weight: -0.39
    features: >
      w:please w:we
  - weight: -0.4
    features: >
      w:decisi
  - weight: -0.41
    features: >
      act:write>decisions
  - weight: -0.42
    features: >
      field:observability? object:designs
  - weight: -0.44
    features: >
      last:settle w:compar w:how w:idea
  - weight: -0.45
    features: >
      w:work
  - weight: -0.46
    features: >
      w:este w:pide
  - weight: -0.47
    features: >
      w:audit+| w:client w:we+could w:would
  - weight: -0.48
    features: >
      w:give+me w:vs
  - weight: -0.49
    features: >
      w:audit
  - weight: -0.51
    features: >
      act:alter>requirements act:settle>other w:altern w:for w:what
  - weight: -0.52
    features: >
      w:or
  - weight: -0.53
    features: >
      w:work+| w:|+wirefr
  - weight: -0.54
    features: >
      manner:no_code manner:no_code?
  - weight: -0.56
    features: >
      field:user_interfaces w:|+how
  - weight: -0.58
    features: >
      w:that+into
  - weight: -0.61
    features: >
      w:here w:|+here
  - weight: -0.64
    features: >
      act:ask>other act:devise w:please+|
  - weight: -0.75
    features: >
      manner:hands_off manner:hands_off?
  - weight: -0.76
    features: >
      w:me
  - weight: -0.77
    features: >
      act:devise>designs
  - weight: -0.78
    features: >
      w:thi
  - weight: -0.8
    features: >
      w:plano w:plano+de
  - weight: -0.81
    features: >
      w:ou
  - weight: -0.83
    features: >
      w:wirefr
  - weight: -0.84
    features: >
      w:featur
  - weight: -0.88
    features: >
      w:could w:review
  - weight: -0.89
    features: >
      w:plan
  - weight: -0.9
    features: >
      act:examine
  - weight: -1.04
    features: >
      act:ask
  - weight: -1.11
    features: >
      field:security field:security?
  - weight: -1.4
    features: >
      manner:opinion manner:opinion?
  - weight: -1.42
    features: >
      field:product_planning field:product_planning?
  - weight: -1.66
    features: >
      last:devise
  - weight: -1.75
    features: >
      object:decisions
  - weight: -1.8
    features: >
      object:requirements
  - weight: -1.93
    features: >
      last:examine
  - weight: -2.01
    features: >
      last:compare
  - weight: -4.94
    features: >
      mood:question
