# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -1.46
bands:
  - weight: 2.78
    features: >
      mood:statement
  - weight: 1.82
    features: >
      act:order
  - weight: 1.62
    features: >
      act:mend>other
  - weight: 1.58
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.29
    features: >
      last:make
  - weight: 1.28
    features: >
      field:programming
  - weight: 1.22
    features: >
      act:alter>other
  - weight: 1.12
    features: >
      longer:6
  - weight: 1.05
    features: >
      terms:1
  - weight: 1.0
    features: >
      field:performance
  - weight: 0.98
    features: >
      act:make>term
  - weight: 0.92
    features: >
      last:alter
  - weight: 0.84
    features: >
      act:make>findings
  - weight: 0.69
    features: >
      w:implem
  - weight: 0.68
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.67
    features: >
      manner:fault manner:fault?
  - weight: 0.65
    features: >
      field:performance?
  - weight: 0.56
    features: >
      longer:20
  - weight: 0.55
    features: >
      w:in
  - weight: 0.54
    features: >
      w:|+implem
  - weight: 0.52
    features: >
      last:ask w:|+build
  - weight: 0.51
    features: >
      w:not
  - weight: 0.5
    features: >
      w:with
  - weight: 0.46
    features: >
      field:payments+ w:|+what
  - weight: 0.43
    features: >
      act:make>designs
  - weight: 0.42
    features: >
      act:prove>checks w:dos
  - weight: 0.38
    features: >
      w:redise w:|+redise
  - weight: 0.37
    features: >
      act:ask>term manner:tiny manner:tiny?
  - weight: 0.36
    features: >
      field:programming? manner:fault+ w:crash w:what+do
  - weight: 0.35
    features: >
      act:alter>designs
  - weight: 0.34
    features: >
      act:settle>requirements field:identity w:export w:funcio w:querem w:slow w:some w:verify
      w:|+add
  - weight: 0.33
    features: >
      act:prove field:identity? w:calcul w:conver
  - weight: 0.32
    features: >
      last:mend term:parts_of_a_program term:parts_of_a_program? w:reader w:run w:their
  - weight: 0.31
    features: >
      w:addres w:it+down w:|+querem
  - weight: 0.3
    features: >
      field:interfaces_between_programs? w:you w:|+move
  - weight: 0.29
    features: >
      act:write>documents field:operations? w:fetch w:in+import w:no w:retry w:show w:start w:swap
  - weight: 0.28
    features: >
      w:build w:it w:out+| w:todo w:visito w:what+doe w:|+let
  - weight: 0.27
    features: >
      act:devise>other terms:2 w:down+| w:everyt w:site
  - weight: 0.26
    features: >
      field:payments w:image w:panel w:sale w:|+only
  - weight: 0.25
    features: >
      field:distributed_work manner:wish+ w:automa
  - weight: 0.24
    features: >
      w:if w:just w:por+que w:redesi w:|+redesi w:|+verify
  - weight: 0.23
    features: >
      act:devise>term field:credentials? field:user_interfaces+ w:change w:explai w:it+| w:later
      w:whole w:|+explai w:|+por
  - weight: 0.22
    features: >
      act:make>other w:add w:bot w:come w:crash+on w:nada w:page w:replac w:start+up w:their+own
      w:think w:|+delive w:|+have
  - weight: 0.21
    features: >
      field:dependencies? field:games? field:outside_services w:batch w:box w:cancel+| w:do+you
      w:doe w:is+there w:me+| w:que+falla w:re w:|+no
  - weight: 0.2
    features: >
      field:interfaces_between_programs field:payments? w:full w:http w:que w:until w:|+why
  - weight: 0.19
    features: >
      act:write act:write>checks field:distributed_work? manner:upheaval manner:upheaval? w:cria
      w:edit w:only w:|+cria w:|+make
  - weight: 0.18
    features: >
      act:describe field:credentials w:aceita w:desde w:downlo w:file w:it+should w:poder
      w:settin+page w:tag w:tap w:them w:twice w:user w:video w:|+it w:|+run
  - weight: 0.17
    features: >
      act:alter act:make>decisions field:credentials+ w:adapta w:adicio w:after w:al w:case w:create
      w:editar w:encryp w:export+| w:falla w:follow w:follow+it w:in+code w:inclus w:own w:pagame
      w:player w:report w:upload w:when w:withou w:|+adicio w:|+confir w:|+reques
  - weight: 0.16
    features: >
      act:describe>other field:law field:law? w:anade w:carry w:do+banco w:one+short w:reason
      w:settin w:stop+one w:tambie w:that+happen w:there w:todo+sistem w:two w:when+order w:|+anade
  - weight: 0.15
    features: >
      act:describe>documents w:by w:checki w:crea w:creden w:formul+| w:funcio+| w:is w:it+first
      w:lock w:memory w:mesmo w:not+| w:path w:puede w:servic w:webhoo w:|+crea w:|+permit
      w:|+replac w:|+which
  - weight: 0.14
    features: >
      manner:upheaval+ object:findings w:abrir w:can+not w:error w:everyt+| w:formul w:functi
      w:input w:instal+| w:invali w:leak w:let w:move w:recomm+| w:sem w:swap+| w:what+change
      w:while w:|+choose w:|+find w:|+if
  - weight: 0.13
    features: >
      field:databases field:search_engines field:search_engines? w:are w:aviso w:comman w:down
      w:each+time w:encryp+stored w:fail w:http+| w:is+cancel w:mark w:on w:onto w:prueba w:qualqu
      w:run+it w:should+be w:task w:to+them w:ultima w:up+| w:web w:whatev
  - weight: 0.12
    features: >
      last:describe w:carry+on w:con+su w:down+to w:email+addres w:every w:first w:instea w:limit
      w:que+lo w:type w:|+create w:|+melhor w:|+upload
  - weight: 0.11
    features: >
      field:distributed_work+ field:observability longer:12 w:can+see w:cashie w:change+| w:confir
      w:crea+pantal w:criter w:docume w:fake w:found w:in+| w:invali+| w:its w:machin w:make
      w:melhor w:post w:ready w:recomm w:title w:token w:ultima+actual w:versio w:with+link w:xml
      w:|+cambia w:|+cashie w:|+constr w:|+just w:|+re w:|+take w:|+they
  - weight: 0.1
    features: >
      act:alter>term field:mobile? last:prove w:accept+criter w:antigo w:anunci w:arrive w:author
      w:build+to w:cambio w:cancel w:come+out w:criter+for w:draw w:have w:import w:inject
      w:new+user w:nightl w:nobody w:page+| w:privat w:public w:que+| w:row w:string w:tell w:too+|
      w:where+would w:yet w:|+carry w:|+custom w:|+new w:|+our w:|+reader w:|+that w:|+you
  - weight: 0.09
    features: >
      act:make field:operations w:any w:been w:build+it w:copie w:corrig w:cualqu w:cuando w:deprec
      w:deveri w:endpoi w:fail+| w:foto w:four w:holdin w:id w:load w:machin+| w:migra w:nao
      w:number w:ought w:ought+to w:paymen w:permit w:proces w:remove w:return w:shared w:short
      w:sign w:sistem w:stop w:suppli w:suppor w:they+should w:tipo w:tipo+de w:too w:versio+|
      w:wait w:wait+| w:when+player w:why w:write w:you+can w:|+corrig w:|+escrib w:|+lock w:|+migra
      w:|+parent w:|+search w:|+user w:|+walk w:|+we w:|+where
  - weight: 0.08
    features: >
      field:databases+ w:accept w:again w:allow w:aparec w:arrive+| w:as+they w:averig w:book
      w:book+| w:coloca w:de+todo w:dueno w:end w:even w:fed w:fed+by w:folder+| w:give+up w:header
      w:icon w:it+to w:key w:lista w:mismo w:nombre w:not+be w:novo w:nuevo w:numero w:on+with
      w:onto+it w:openin w:out+as w:pasar+| w:patch w:pelo w:plain w:por+correo w:pressi w:print
      w:quien w:resume w:s w:save w:search w:send w:short+| w:sign+up w:sistem+| w:someon+has
      w:stream w:su w:team w:team+| w:tela w:tocar w:twice+when w:unread w:vece w:walk w:want
      w:want+to w:we+stop w:where+i w:with+test w:worker w:year w:|+editar w:|+fed w:|+feed
      w:|+patch w:|+remove
  - weight: 0.07
    features: >
      field:privacy? manner:irreversible manner:irreversible? manner:sweeping+ w:accoun w:agrega
      w:album w:aplica w:archiv w:are+too w:assume w:attach w:becaus w:build+| w:carpet w:celula
      w:choose w:codigo+| w:como+funcio w:compra w:csv w:custom+want w:delive w:dropdo w:each
      w:empres w:escape w:escrib w:feed w:first+versio w:form w:how+to w:icon+is w:inform w:intern
      w:it+up w:laptop w:last w:later+| w:leitor w:like w:logic w:make+app w:mi w:my+phone w:negati
      w:no+celula w:none+| w:note+| w:off+| w:passin w:passwo w:pin w:progra w:protec w:que+aviso
      w:que+client w:reques w:requir w:requir+| w:seria w:since w:skip w:struct w:su+cuenta w:switch
      w:table w:table+| w:tag+| w:task+| w:teste w:to+it w:usabil+do w:valor w:we+need w:with+it
      w:|+admin w:|+agrega w:|+allow w:|+as w:|+cover w:|+mostra w:|+passin w:|+seria w:|+someon
      w:|+spec
  - weight: 0.06
    features: >
      act:examine>requirements act:mend>term field:interfaces_between_programs+
      field:outside_services? w:10 w:actual+| w:addres+| w:again+| w:ao w:cada+versio w:cambia
      w:case+sensit w:case+| w:codigo w:comand w:comman+| w:cookie w:counte w:de+entrad
      w:depend+inject w:dialog w:disena w:do+| w:en w:entrad w:entrad+| w:etique w:every+second
      w:figure w:find w:folder w:from+one w:horari w:html w:indepe w:is+missin w:isso+| w:it+ought
      w:it+out w:it+s w:job w:justif w:limite w:loja w:many w:navega+| w:our+instal w:packag w:paid
      w:paid+| w:phone w:pie w:pode w:post+| w:postgr w:produc w:que+no w:reconn w:reset w:rest
      w:sabe w:sabien w:screen w:screen+for w:see+their w:sensit+| w:shippi w:signed+in w:stay
      w:stored w:suban w:suite w:tarea w:they+re w:time w:to+see w:to+talk w:update w:use w:user+can
      w:userna w:view+| w:webhoo+| w:what+s w:what+they w:what+to w:workin w:|+after w:|+averig
      w:|+cookie w:|+disena w:|+figure w:|+hay w:|+justif w:|+report w:|+resolv w:|+split
  - weight: 0.05
    features: >
      field:privacy manner:later manner:later? manner:vague manner:vague? w:2+| w:3 w:acesso
      w:acesso+| w:added w:after+i w:agains w:ahora w:anothe w:ante+de w:ao+mesmo w:at w:atuali
      w:badge w:badge+| w:bar w:becaus+we w:both+set w:coment w:compan w:connec w:consol w:consol+|
      w:copiar w:da+lista w:date w:de+cada w:deberi w:defaul w:do+frete w:drop w:emptie w:engine
      w:engine+| w:envia w:export+to w:figure+out w:for+everyo w:frete w:game w:gps w:half w:happen
      w:hash w:hasta w:hold w:home w:instea+| w:it+in w:just+by w:lector w:let+people w:like+to
      w:link+| w:listen w:loan w:logo w:mail w:marcar w:may w:may+ever w:median w:mesmo+tempo
      w:minuto w:minuto+| w:moment w:night w:night+| w:nome w:nome+do w:outra w:pagina+para
      w:pagina+| w:pantal+| w:pedir w:phone+number w:php w:planil w:possib w:princi w:progre
      w:projec w:puedan w:pueden w:quanti w:read+everyt w:real w:recipe w:respon w:restar w:right
      w:row+| w:salen w:same w:saved+| w:scope+| w:set+of w:should+only w:sidewa w:signed w:site+|
      w:some+sort w:sql+inject w:straig w:telefo w:tempo w:there+| w:though w:to+their w:to+use
      w:up+with w:what+it w:write+user w:|+all w:|+anyone w:|+aplica w:|+automa w:|+enlace w:|+keep
      w:|+nobody w:|+pressi w:|+privat w:|+progra w:|+reorga w:|+second w:|+separa w:|+server
      w:|+ship w:|+somebo w:|+troca w:|+unread w:|+update
  - weight: 0.04
    features: >
      field:identity+ w:accent w:accent+| w:act w:antigo+contin w:are+not w:are+writte w:at+end
      w:backen w:backgr w:bookin w:can+change w:can+still w:can+tell w:can+use w:catch w:clave+|
      w:code+is w:com+teste w:conexi w:conta+| w:conten w:cover w:credit w:cuenta w:curren
      w:da+conta w:dado+de w:data+| w:databa w:databa+| w:de+novo w:delete w:disena+| w:docume+|
      w:domain w:elemen w:else+s w:endere w:enlace w:entra w:estao w:ever w:everyw w:everyw+|
      w:expose w:extens w:extrac w:false w:form+| w:fuga w:fuga+de w:get+you w:give+them w:google
      w:grande w:handle w:hay+fuga w:implem+| w:in+folder w:in+their w:includ+| w:inteir w:interf
      w:is+set w:is+still w:it+so w:iten w:json+| w:lector+de w:length w:let+you w:librer w:main
      w:mensag w:mensaj w:mode w:monoli+| w:mostra w:muda w:muestr w:my+laptop w:nobody+can
      w:nombre+de w:null w:of+docume w:off w:on+badge w:one+| w:other+s w:otro+| w:our+servic
      w:out+at w:pantal w:parent w:part w:pointe w:portal w:possib+| w:postgr+| w:price w:proper
      w:propri w:public+| w:rate w:reader+| w:recipe+| w:resear+how w:reserv w:restab w:room
      w:s+messag w:s+| w:sabe+por w:salen+en w:schedu+| w:see+anothe w:see+| w:shard w:ship
      w:should+just w:silent w:sin w:slug w:someon w:sorted w:spec w:sql w:start+with w:straig+into
      w:string+in w:tab w:tablet w:tarjet w:tecla w:tem+que w:teste+| w:that+must w:they+can
      w:to+regist w:touch w:treat w:troca w:true w:twice+| w:type+in w:url w:user+input w:ver
      w:versio+of w:vuelva w:waitin w:wall w:way+for w:we+ask w:web+| w:with+their w:year+| w:you+in
      w:zoom w:|+api w:|+both w:|+browse w:|+coloca w:|+en w:|+extrac w:|+from w:|+hash w:|+map
      w:|+menu w:|+mobile w:|+shard w:|+slug w:|+tecla w:|+use w:|+whatev
  - weight: 0.03
    features: >
      act:examine>decisions field:operations+ field:performance+ term:a_result_to_reach
      term:a_result_to_reach? w:2 w:about+them w:aconte w:admini w:afford w:along w:aluno w:ambien
      w:anadir w:antigo+| w:anybod w:anythi w:aparec+no w:api+para w:aplica+en w:app w:approa
      w:apunta w:archiv+| w:ask+for w:autent w:away w:bad w:be+one w:below w:bien w:by+email
      w:calend+| w:callba w:can+| w:cause w:cause+| w:check w:chunk w:chunk+| w:ci w:clave w:cola
      w:come+back w:commun w:compra+| w:contad w:contad+de w:contin w:copyri w:copyri+year
      w:correo+| w:corrig+| w:curren+| w:data w:day w:de+admini w:de+conexi w:de+digita w:de+iten
      w:de+lista w:de+mapa w:de+outro w:decima w:decima+| w:define+que w:deixa w:deploy w:dia w:dime
      w:dime+que w:disena+pantal w:do+servid w:domain+| w:dua w:dump w:else w:emplea w:endpoi+|
      w:entire w:entre+servic w:errata w:erro+de w:everyo+in w:exist+| w:find+cause w:free w:front
      w:haga w:haz+que w:header+| w:histor+| w:hittin w:hold+key w:hook w:i+d w:i+ve w:id+| w:identi
      w:ignore w:image+in w:in+half w:indepe+| w:input+| w:instan w:instru w:instru+| w:is+down
      w:it+under w:its+own w:json w:key+| w:ler w:like+| w:limite+| w:linha w:list+| w:lista+|
      w:llegan w:load+for w:look+like w:make+them w:map w:mapa w:menu w:merge w:mese w:messag+|
      w:migra+para w:mil w:minute w:minute+| w:mira+que w:modern w:moment+| w:my+machin w:nada+|
      w:navega w:networ w:never w:no+vuelva w:nos+convie w:numero+de w:offlin+| w:on+any w:on+every
      w:once w:our+front w:our+user w:outra+pessoa w:outro w:over+| w:own+copy w:owner+can w:padrao
      w:padrao+do w:page+on w:para+parcei w:parcei w:patien w:people+use w:person+| w:pessoa
      w:pessoa+| w:pictur w:pres w:produc+| w:profil w:provid+s w:proyec w:que+librer w:querem+que
      w:querer w:ran w:recurr w:red+| w:reestr w:refund+| w:reorde w:reorga+| w:resear w:resolv
      w:resolv+| w:rule w:saldo w:saved w:score w:script+that w:scroll w:select w:seller w:sent
      w:ser w:set+up w:shop+s w:should+not w:sign+our w:sincro w:so+it w:so+| w:solo w:somebo
      w:spread w:standa w:stick w:stock w:stock+| w:subir w:submit w:surnam w:tab+| w:take+it
      w:tap+| w:teache w:tela+de w:that+they w:their+accoun w:them+throug w:thousa w:time+| w:timer
      w:to+anothe w:to+any w:to+read w:toda w:togeth w:token+| w:tre w:tudo w:typing w:upload+|
      w:usa w:user+do w:user+| w:valor+padrao w:vamo+abrir w:venta w:vez w:vuelva+pasar w:we+get
      w:we+print w:websoc w:weight w:went w:when+list w:when+there w:when+two w:with+one w:workin+|
      w:yet+| w:|+ahora w:|+aluno w:|+atuali w:|+change w:|+delete w:|+dime w:|+email w:|+everyt
      w:|+hasta w:|+keepin w:|+last w:|+librar w:|+log w:|+mail w:|+migrat w:|+modern w:|+muestr
      w:|+pagina w:|+people w:|+produc w:|+quem w:|+reestr w:|+resear w:|+saldo w:|+scroll w:|+show
      w:|+sincro w:|+site w:|+staff w:|+switch w:|+vamo w:|+websoc
  - weight: 0.02
    features: >
      manner:settled manner:settled? term:parts_of_a_program+ w:200 w:accoun+open w:accoun+|
      w:add+user w:agenda w:all+other w:altern+| w:anyone+who w:anythi+| w:app+in w:are+stored
      w:around+| w:as+one w:as+well w:ask+first w:asking w:aunque w:automa+| w:backup w:banner
      w:basket w:beginn w:behalf w:behalf+| w:betwee+them w:biblio w:bin w:break+| w:bring w:bundle
      w:busca w:buyer w:cambio+| w:can+read w:catalo w:catego w:celula+| w:certif w:changi w:chart
      w:cita w:clean w:clean+it w:close+tab w:cobrar w:code+| w:colour+| w:com+mil w:consta w:contac
      w:contai w:contra+| w:conver+| w:convie w:cover+it w:csv+import w:csv+| w:cuadra w:custom+s
      w:custom+to w:d+like w:dado w:dato+| w:day+| w:de+cuenta w:de+gasto w:de+memori w:de+otra
      w:debug w:descue w:design+it w:design+| w:despue w:despue+| w:devuel w:digest w:direcc w:do+it
      w:docker w:dotdot w:draft+| w:duplic w:elige w:else+| w:em+csv w:en+movil w:en+navega w:en+su
      w:end+| w:enviro w:every+servic w:everyb w:exist w:far w:file+| w:filtro w:fit w:flow+| w:foi
      w:footer w:for+anybod w:foreve w:format+de w:frame w:friend w:from+us w:game+is w:get+in
      w:github w:give+it w:give+out w:global w:goe+to w:got w:grafic w:grande+| w:green w:groupe
      w:groupe+by w:has+old w:have+no w:have+to w:hay w:hazlo w:help+people w:hidden w:hit
      w:horari+| w:hundre w:i+m w:id+in w:if+you w:img w:impede w:implem+it w:imposs w:inbox
      w:inicia w:inicia+| w:instea+of w:intern+| w:into+proper w:is+not w:it+can w:it+into w:keyboa
      w:large w:le w:leer w:leitor+de w:let+custom w:librar w:librer+para w:line w:list w:listin+|
      w:live+in w:local w:loggin w:m w:made w:make+that w:manage+| w:mandan w:march w:markdo+render
      w:mean+| w:micros w:micros+| w:mile w:minu w:mira w:mis w:mobile w:mobile+| w:mode+that w:modo
      w:monta w:mornin w:move+all w:nadie w:need+| w:nested w:next w:next+person w:next+to w:no+hay
      w:no+sabe w:none w:not+read w:note w:note+to w:nothin+| w:nuestr w:number+of w:object
      w:of+every w:old w:on+empty w:on+user w:once+if w:onde w:one+see w:otra w:otro w:our+xml
      w:out+how w:out+to w:out+why w:output w:outsid w:owner w:page+for w:pagina w:para+ler
      w:para+postgr w:para+quem w:parar w:party w:passwo+reset w:passwo+| w:pasta w:paying
      w:pedir+cita w:people+are w:perfil w:photo w:pin+| w:pixel w:plural w:pon w:por+catego w:port
      w:postin w:presup w:presup+| w:princi+| w:profes w:pueda w:puede+hacer w:quem w:queue w:quiere
      w:quiero w:quital w:rail w:random w:red w:releas w:rename w:report+that w:reques+|
      w:reserv+con w:rest+| w:restru w:retrie w:rework w:rodar w:role w:room+| w:rota w:run+in
      w:s+api w:s+behalf w:s+bookin w:say+she w:schedu w:screen+where w:self w:self+servic
      w:seller+| w:sellin w:sem+intern w:sensit w:server+should w:server+| w:set+it w:settle
      w:she+could w:ship+| w:shop w:shoppe w:should+update w:show+up w:shut w:simple w:simpli w:sms
      w:so+people w:sortin w:spacin w:spacin+| w:staff w:stay+in w:step w:still w:stored+as w:subscr
      w:suppor+staff w:sustit w:sync w:system w:tangle w:tapala w:tapala+| w:tela+| w:telefo+|
      w:templa w:tempo+| w:ten+| w:tenant w:test+suite w:test+that w:that+list w:that+other w:that+|
      w:thing+that w:third w:third+party w:thirty+day w:those w:tiempo w:time+out w:titulo w:to+our
      w:to+people w:to+postgr w:to+say w:to+seller w:todo+client w:todo+| w:total w:trust w:ultimo
      w:undo w:upgrad w:use+someth w:vai w:vario w:vazia w:ve w:vez+que w:visita w:vouche w:wake
      w:want+their w:way+| w:we+want w:well+| w:what+that w:when+they w:which+file w:while+we
      w:who+has w:who+s w:why+doe w:widget w:with+depend w:with+two w:yaml w:zero w:zoom+para
      w:|+alguie w:|+backup w:|+bot w:|+clean w:|+conver w:|+cuando w:|+deixa w:|+drop w:|+elige
      w:|+encryp w:|+encuen w:|+event w:|+file w:|+genera w:|+hazlo w:|+impede w:|+import w:|+inform
      w:|+load w:|+mira w:|+monta w:|+my w:|+nao w:|+next w:|+nightl w:|+offer w:|+old w:|+on
      w:|+page w:|+pon w:|+proces w:|+quital w:|+refact w:|+restru w:|+right w:|+send w:|+servic
      w:|+sign w:|+simpli w:|+since w:|+someth w:|+spacin w:|+stock w:|+tapala w:|+templa w:|+test
      w:|+thing w:|+token w:|+treat w:|+two w:|+volunt
  - weight: -0.02
    features: >
      act:ask>decisions act:examine>term w:abre w:add+export w:admin+page w:age w:alguma w:app+|
      w:area w:arquit+de w:at+our w:blank w:boton+de w:call w:call+in w:can+they w:card w:clear
      w:close w:cobrar+| w:commen w:con w:confir+| w:consum w:copy+of w:cuenta+| w:das w:de+arquiv
      w:de+pedido w:deleti w:descob w:design+our w:devolu w:en+regist w:entien+| w:estar
      w:export+featur w:fix+typo w:fluxo w:for+| w:from+rest w:gente w:good w:hacemo w:he w:health
      w:help w:i+want w:intent w:it+bad w:june w:june+| w:lay+out w:layout+for w:let+partne w:log+|
      w:manipu w:me+how w:me+throug w:me+where w:menu+| w:mid w:modulo+| w:more w:must+not w:need
      w:nos+| w:nunca w:of+them w:on+first w:on+my w:order w:out+of w:pager w:para+nos w:parser
      w:parser+| w:people+will w:phone+| w:por+donde w:prefer w:prefer+| w:primei w:procur w:promis
      w:quem+tem w:read+| w:really+need w:regist+| w:remind w:respon+| w:save+button w:servic+return
      w:set+them w:solo+quiero w:source w:take w:that+keep w:three+servic w:throug+it w:tiene
      w:to+offer w:to+stop w:too+much w:transa w:turn w:typo+in w:usabil+| w:vulner+| w:we+lose
      w:we+should w:we+use w:we+ve w:what+can w:what+we w:where w:which+is w:who w:worth w:would+it
      w:you+do w:|+break w:|+convie w:|+escrev w:|+me w:|+redi w:|+state w:|+tiene
  - weight: -0.03
    features: >
      act:mend act:write>term w:able w:able+to w:agree w:ajuda w:approv+| w:as w:auth w:base+de
      w:be+used w:botone w:bun w:card+| w:commen+| w:como+voce w:config w:config+file w:correc
      w:de+dato w:de+inicio w:depend w:direto w:diz+que w:e w:employ w:existe w:fechar w:for+error
      w:fuera w:fuera+| w:get+it w:gift w:hay+| w:how+it w:if+we w:in+readme w:inicio+| w:invoic
      w:it+on w:jwt w:layer w:layout w:link w:listin w:migrat+from w:module w:most w:na w:nessa
      w:notifi+| w:of+our w:one+still w:open+source w:organi w:other w:page+are w:pela w:pela+primei
      w:pena w:perigo w:primei+vez w:promis+| w:push w:queda w:reason+| w:reconc w:record w:roadma
      w:second+| w:seguro w:shape w:six w:spell w:step+| w:strate w:tester w:to+achiev w:to+one
      w:tool w:trocar w:use+thi w:vulner w:you+d w:|+app w:|+can w:|+client w:|+for w:|+improv
      w:|+reconc w:|+sessio w:|+si w:|+sin w:|+sugges w:|+suppor w:|+think w:|+three
  - weight: -0.04
    features: >
      act:examine>other w:8 w:abando w:abused w:abused+| w:alguna w:ask w:be+able w:behavi w:cart+|
      w:closed w:code w:collea w:common w:damage w:danger w:de+base w:docume+it w:doe+what w:double
      w:eleven w:empty w:existi w:fica w:fortun w:from+their w:grey w:guide+| w:has w:invite
      w:it+would w:me+which w:mejor w:model+for w:moving w:not+do w:on+phone w:organi+| w:person
      w:plan+for w:produt+| w:que+fica w:que+podria w:se+entien w:side w:slot w:someth w:tem
      w:text+in w:that w:there+any w:they+get w:thinki w:three w:throug+what w:to+take w:usar
      w:wareho w:way+to w:way+we w:we+keep w:what+could w:what+happen w:|+correc w:|+es w:|+help
      w:|+nothin w:|+pesqui
  - weight: -0.05
    features: >
      field:accessibility? manner:tiny+ w:5 w:achiev w:acros w:add+test w:amigo w:area+do w:avalia
      w:base w:can w:cart w:contra w:cost w:dejalo w:do+they w:empty+| w:enough+| w:entry w:entry+|
      w:everyo w:expens w:expens+| w:fazer w:feel w:for+api w:for+offlin w:gift+card w:goe
      w:in+guide w:ledger w:left w:loadin w:migrat w:my+note w:nossa w:nova w:on+| w:partne w:pasar
      w:pdf+librar w:perdem w:precis w:produt w:propoe w:qual w:report+page w:s+wrong w:script
      w:sendin w:should+we w:state w:ten w:term w:term+| w:that+doe w:that+it w:transl w:use+it
      w:voce w:we+build w:where+should w:wordin w:would+| w:write+requir w:wrong+with w:you+put
      w:|+audit w:|+avalia w:|+dejalo w:|+error w:|+plan w:|+propoe w:|+review w:|+scope w:|+transl
      w:|+turn w:|+work
  - weight: -0.06
    features: >
      w:0+| w:actual w:algo w:archit+| w:around w:arquit w:binary w:button w:close+it w:commit
      w:dame w:de+sistem w:decide w:differ+thing w:done w:editor+| w:es w:essa w:filter w:first+time
      w:help+me w:how+we w:in+editor w:invest+| w:is+that w:know w:label w:log w:open w:option
      w:ordina w:podria w:printe w:quai w:que+se w:quote w:read w:requis+| w:seven w:spec+for
      w:summar w:tell+me w:tell+whethe w:thi+one w:to+be w:to+ordina w:to+servic w:well
      w:what+people w:will+be w:write+spec w:wrong w:|+cache w:|+code w:|+dame w:|+e w:|+or w:|+quai
      w:|+solo
  - weight: -0.07
    features: >
      act:make>documents act:write>requirements field:product_planning+ w:abre+app w:app+pela
      w:busine+rule w:can+be w:como w:comput w:da w:delive+| w:develo w:diz w:doe+pdf w:draft
      w:ejecut w:event w:every+module w:expres w:featur+| w:finish w:fix w:for+it w:for+ten w:go
      w:in+client w:in+our w:includ w:instal w:mai w:make+it w:me+what w:month w:month+| w:na+api
      w:out+what w:pantal+de w:pesqui w:piece w:printe+| w:romper w:s+out w:second w:see+first
      w:shift w:them+| w:to w:to+know w:way w:word w:|+close w:|+diz w:|+fix w:|+invest w:|+precis
      w:|+so w:|+transf
  - weight: -0.08
    features: >
      act:ask>other w:answer w:as+opcoe w:behind w:both w:codeba w:conseq w:conseq+| w:correo
      w:editor w:especi w:flow w:item w:lettin w:look+| w:npm w:on+one w:opcoe w:our+depend w:passar
      w:passar+por w:pnpm w:proble+| w:propon w:server w:suppos w:suppos+to w:survey w:thi+featur
      w:three+differ w:unit w:unit+test w:usuari+| w:volunt w:we+actual w:which w:worksp w:worksp+|
      w:would+we w:write+adr w:|+de w:|+give w:|+propon w:|+record w:|+summar w:|+tem
  - weight: -0.09
    features: >
      w:4 w:amigo+| w:anyone w:big w:cada+uno w:check+whethe w:click w:dashbo w:descri w:docstr
      w:entre+amigo w:failed w:faz+sentid w:for+new w:get w:if+they w:it+take w:keep w:metric w:my
      w:name w:need+to w:now w:of+api w:on+it w:overni w:overni+| w:pago w:people+see w:pickin
      w:quebra w:quicke w:really w:refact w:reposi w:sectio w:should+pickin w:should+see w:so+that
      w:to+add w:to+log w:transf w:try w:uno w:usabil w:usuari w:value+| w:we+have
  - weight: -0.1
    features: >
      field:analytics field:analytics? w:1+0 w:before+we w:checko+| w:de+pantal w:de+usar
      w:escopo+da w:except w:failed+| w:fila w:for+notifi w:get+us w:here+| w:idea+| w:jump w:mas
      w:missin w:nosso w:of+scope w:per w:please w:proble w:pull w:so w:storie+| w:they+see w:value
      w:view+for w:was w:what+our w:work+out w:would+you w:writte w:|+compar w:|+everyo w:|+put
      w:|+que w:|+regist w:|+when
  - weight: -0.11
    features: >
      w:access w:api w:are+our w:atra w:compla w:grown w:it+goe w:plano w:plano+de w:reposi+| w:see
      w:smalle w:social w:sort w:test+| w:up+on w:us+to w:valida w:who+can w:|+necesi w:|+pull
      w:|+quebra
  - weight: -0.12
    features: >
      act:make>requirements w:all w:are+we w:as+altern w:at+time w:behave w:broken w:com w:covera
      w:custom+| w:de+pago w:doc w:escopo w:in+doc w:link+in w:metric+for w:modulo+de w:movil
      w:now+| w:only+| w:ordena w:order+| w:pagina+de w:pago+| w:pdf w:sentid w:set w:size w:storie
      w:sus w:talk w:ten+second w:thing+we w:vamo w:view+of w:with+cost w:|+includ w:|+one
      w:|+reescr w:|+set
  - weight: -0.13
    features: >
      field:mobile w:busine w:count w:estoqu w:event+| w:forty w:functi+| w:modulo w:of w:refato
      w:requir+for w:should w:we+ll w:with+way w:work+| w:|+con w:|+do w:|+estoqu w:|+fecha
      w:|+rewrit w:|+sort
  - weight: -0.14
    features: >
      act:examine>designs act:write>other field:accessibility field:cloud_costs? object:checks
      object:designs w:4+| w:add+missin w:adr w:be w:cosa w:de w:defini w:defini+| w:descar w:distin
      w:escrit w:estado w:hand w:list+what w:pedido w:put w:svelte w:them+in w:ticket w:why+|
      w:wrong+| w:|+descri w:|+guarda w:|+say
  - weight: -0.15
    features: >
      w:ask+| w:betwee w:can+do w:como+se w:con+sus w:d w:do+we w:fecha w:from w:has+to w:i+need
      w:is+single w:lodash w:on+how w:react w:regist w:servid w:si w:single w:thing+| w:what+would
      w:|+decide
  - weight: -0.16
    features: >
      w:archit w:audito w:audito+de w:banco w:claro+| w:doc+| w:for+our w:gasto w:lancam w:long
      w:movil+| w:put+them w:readme w:reques+from w:rewrit w:sharin w:succes w:they w:|+lo
  - weight: -0.17
    features: >
      w:aos w:before w:bus w:calend w:coding w:deve+ficar w:ficar w:for+us w:histor w:item+|
      w:lo+que w:look w:nurse w:please+| w:pro w:pro+| w:thing w:us+| w:|+ordena
  - weight: -0.18
    features: >
      w:de+verdad w:differ w:go+| w:improv w:invest w:necesi w:ordena+por w:quero w:reescr w:saca
      w:separa w:test w:test+for w:threat w:threat+model w:to+| w:verdad w:|+are w:|+look w:|+quero
      w:|+read w:|+saca w:|+tell w:|+threat
  - weight: -0.19
    features: >
      act:settle>decisions w:answer+| w:haz w:of+what w:para w:revisa w:to+do w:|+haz w:|+revisa
  - weight: -0.2
    features: >
      act:compare>other field:system_structure field:system_structure? w:api+| w:approv w:better
      w:finish+| w:for+thi w:region w:risky w:view
  - weight: -0.21
    features: >
      w:dashbo+| w:decide+| w:matter w:matter+| w:opinio w:pedido+| w:precis+de w:region+|
      w:say+which w:will w:|+cada w:|+other
  - weight: -0.22
    features: >
      act:ask>requirements act:compare>term field:localisation w:compar+| w:de+usuari w:happen+when
      w:model w:of+thi w:relato w:securi w:work
  - weight: -0.23
    features: >
      field:testing+ last:write object:documents w:did w:i+ll w:lo w:told w:what+are w:what+person
      w:|+com
  - weight: -0.24
    features: >
      act:alter>documents w:claro w:del w:del+modulo w:faz w:histor+de w:us w:|+como
  - weight: -0.25
    features: >
      act:compare w:amenaz w:cada w:client+| w:entreg w:flow+for w:i w:is+it w:sketch w:|+get
      w:|+sketch
  - weight: -0.26
    features: >
      last:settle w:aos+pouco w:coding+| w:enough w:entreg+| w:pouco w:pouco+| w:propos w:readme+|
      w:|+propos
  - weight: -0.27
    features: >
      field:dependencies w:forum w:into w:relato+| w:requis
  - weight: -0.28
    features: >
      w:altern+to w:how+much w:how+should w:our w:we+can w:wish
  - weight: -0.29
    features: >
      field:documentation? w:em w:entre w:these
  - weight: -0.3
    features: >
      act:settle manner:wish manner:wish? w:entien w:guarda w:other+is w:what+| w:|+doe w:|+faz
  - weight: -0.31
    features: >
      w:whethe
  - weight: -0.32
    features: >
      field:observability? w:coisa w:onboar
  - weight: -0.33
    features: >
      w:deserv w:deve w:much
  - weight: -0.34
    features: >
      field:testing field:testing? w:compar
  - weight: -0.35
    features: >
      w:|+would
  - weight: -0.36
    features: >
      manner:vague+ w:what+should w:|+design
  - weight: -0.37
    features: >
      act:settle>other w:forum+|
  - weight: -0.38
    features: >
      w:decisi w:ll+do w:pide w:read+up w:review+of w:|+list
  - weight: -0.39
    features: >
      act:write>decisions w:entend w:plan w:when+it
  - weight: -0.41
    features: >
      act:ask>designs act:devise>decisions w:audit+|
  - weight: -0.42
    features: >
      field:user_interfaces w:design w:me w:opinia
  - weight: -0.43
    features: >
      w:|+i w:|+should
  - weight: -0.44
    features: >
      w:altern
  - weight: -0.45
    features: >
      w:ll
  - weight: -0.46
    features: >
      w:este w:vs w:we+could
  - weight: -0.47
    features: >
      w:audit
  - weight: -0.48
    features: >
      w:|+how w:|+wirefr
  - weight: -0.49
    features: >
      w:client
  - weight: -0.5
    features: >
      field:documentation w:how
  - weight: -0.51
    features: >
      w:review
  - weight: -0.52
    features: >
      w:give+me
  - weight: -0.55
    features: >
      w:|+before
  - weight: -0.56
    features: >
      act:make>checks w:idea w:that+into
  - weight: -0.57
    features: >
      w:|+here
  - weight: -0.58
    features: >
      w:what
  - weight: -0.59
    features: >
      w:thi
  - weight: -0.6
    features: >
      w:would
  - weight: -0.63
    features: >
      w:|+is
  - weight: -0.64
    features: >
      act:alter>requirements act:devise w:we
  - weight: -0.65
    features: >
      act:mend>documents w:for
  - weight: -0.68
    features: >
      w:featur
  - weight: -0.71
    features: >
      act:ask
  - weight: -0.72
    features: >
      act:examine w:wirefr
  - weight: -0.73
    features: >
      w:here
  - weight: -0.76
    features: >
      w:or
  - weight: -0.8
    features: >
      w:could
  - weight: -0.83
    features: >
      manner:opinion manner:opinion?
  - weight: -0.85
    features: >
      object:decisions
  - weight: -0.86
    features: >
      w:ou
  - weight: -0.87
    features: >
      field:security field:security?
  - weight: -0.91
    features: >
      act:devise>designs
  - weight: -1.0
    features: >
      last:examine
  - weight: -1.19
    features: >
      field:product_planning field:product_planning?
  - weight: -1.29
    features: >
      last:devise object:requirements
  - weight: -1.78
    features: >
      last:compare
  - weight: -3.02
    features: >
      mood:question
