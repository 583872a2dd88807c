# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.65
bands:
  - weight: 2.06
    features: >
      w:|+implem
  - weight: 2.05
    features: >
      mood:statement
  - weight: 1.86
    features: >
      w:|+add
  - weight: 1.79
    features: >
      act:alter>other
  - weight: 1.53
    features: >
      act:mend>other
  - weight: 1.45
    features: >
      act:write>checks last:make last:mend
  - weight: 1.39
    features: >
      act:write>documents
  - weight: 1.26
    features: >
      last:ask
  - weight: 1.1
    features: >
      w:|+build
  - weight: 1.06
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.91
    features: >
      act:order
  - weight: 0.88
    features: >
      w:dos
  - weight: 0.84
    features: >
      w:show
  - weight: 0.83
    features: >
      w:is+there
  - weight: 0.82
    features: >
      w:with
  - weight: 0.77
    features: >
      field:documentation? w:add
  - weight: 0.76
    features: >
      field:programming
  - weight: 0.72
    features: >
      w:tag
  - weight: 0.7
    features: >
      w:time+|
  - weight: 0.65
    features: >
      act:alter
  - weight: 0.62
    features: >
      w:redise w:|+let w:|+redise w:|+update
  - weight: 0.61
    features: >
      w:fetch
  - weight: 0.6
    features: >
      act:make>checks
  - weight: 0.59
    features: >
      w:swap
  - weight: 0.55
    features: >
      manner:tiny manner:tiny? w:image w:page w:redesi w:tell w:|+docume w:|+redesi
  - weight: 0.54
    features: >
      field:interfaces_between_programs? w:endpoi
  - weight: 0.53
    features: >
      act:make>findings w:it+|
  - weight: 0.51
    features: >
      act:prove>other w:it+out w:test+for
  - weight: 0.5
    features: >
      w:contri
  - weight: 0.49
    features: >
      w:|+tell
  - weight: 0.48
    features: >
      field:documentation
  - weight: 0.47
    features: >
      w:every
  - weight: 0.46
    features: >
      w:automa
  - weight: 0.45
    features: >
      w:adicio w:come w:in w:|+adicio
  - weight: 0.44
    features: >
      w:down+| w:|+move
  - weight: 0.43
    features: >
      w:bot
  - weight: 0.42
    features: >
      last:alter w:whole w:|+make
  - weight: 0.41
    features: >
      act:prove w:create w:file w:implem
  - weight: 0.4
    features: >
      act:make>documents field:outside_services w:instea w:|+run
  - weight: 0.39
    features: >
      object:documents w:fix w:let
  - weight: 0.38
    features: >
      w:anade w:path w:|+anade
  - weight: 0.37
    features: >
      w:comand w:desde w:docume w:http w:update w:|+only
  - weight: 0.36
    features: >
      field:payments+ w:criter
  - weight: 0.34
    features: >
      field:interfaces_between_programs w:addres w:with+test
  - weight: 0.33
    features: >
      manner:fault+ w:box
  - weight: 0.32
    features: >
      w:creden w:how+to w:memory w:rest w:|+fix w:|+is
  - weight: 0.31
    features: >
      object:findings w:aceita w:if w:until
  - weight: 0.3
    features: >
      act:settle>requirements w:build w:pagame w:replac w:sale w:scope w:send w:their+own w:|+cambia
  - weight: 0.29
    features: >
      object:checks w:qualqu w:reason w:their w:|+reques
  - weight: 0.28
    features: >
      w:al w:compra w:cria w:do+banco w:poder w:schedu+| w:|+confir w:|+cria w:|+replac
  - weight: 0.27
    features: >
      w:batch w:encryp w:it+first w:no w:not w:recurr w:settin w:what+s w:|+take
  - weight: 0.26
    features: >
      w:by w:carry w:funcio+| w:reader w:sem w:xml
  - weight: 0.25
    features: >
      act:mend field:games? field:identity? w:cuando w:out+| w:permit w:since w:site w:title
      w:ultima
  - weight: 0.24
    features: >
      manner:fault manner:fault? w:comman w:everyt w:onto w:panel
  - weight: 0.23
    features: >
      w:change w:featur+| w:number w:page+| w:recomm+| w:shared w:test+| w:to+them w:too+|
  - weight: 0.22
    features: >
      field:identity manner:upheaval manner:upheaval? w:accept+criter w:what+change w:|+create
  - weight: 0.21
    features: >
      w:can+see w:make w:protec+| w:swap+| w:test w:|+choose w:|+permit w:|+that w:|+who
  - weight: 0.2
    features: >
      last:prove w:becaus w:config w:cuenta w:funcio w:half w:player w:post w:there w:we+store
  - weight: 0.19
    features: >
      field:credentials longer:6 w:backup+| w:hook w:http+| w:in+| w:mesmo w:run+it w:sin
  - weight: 0.18
    features: >
      act:make w:anunci w:email+addres w:exampl w:icon w:id w:nos w:quando w:some w:time w:web
      w:with+link w:|+cookie w:|+search
  - weight: 0.17
    features: >
      act:alter>designs field:credentials? field:operations? w:aparec w:aplica w:edit w:formul
      w:formul+| w:home w:in+thi w:later w:later+| w:parser+| w:same w:thi+releas w:ultima+actual
  - weight: 0.16
    features: >
      act:describe>documents act:prove>checks longer:20 w:10 w:carry+on w:change+| w:de+todo
      w:dejalo w:folder+| w:its w:job w:link w:nome w:nome+do w:pin w:print w:remove w:schedu
      w:string w:them w:token w:user w:webhoo w:|+dejalo
  - weight: 0.15
    features: >
      w:downlo w:editar w:export w:full w:it+should w:que+no w:scope+| w:that+| w:verify w:|+improv
      w:|+pin
  - weight: 0.14
    features: >
      field:payments manner:irreversible manner:irreversible? w:again w:allow w:antigo w:case+sensit
      w:compra+| w:corrig w:da+lista w:date w:deprec w:encryp+stored w:holdin w:ignore w:is+missin
      w:lector w:link+| w:nightl w:nombre w:own w:sectio w:sensit+| w:switch w:to+write w:todo
      w:|+carry w:|+corrig w:|+keep w:|+melhor w:|+we
  - weight: 0.13
    features: >
      w:2+| w:actual+| w:anythi+| w:aviso w:con+su w:give+them w:integr w:issue w:it+down w:it+to
      w:new+contri w:none+| w:numero w:our+user w:restor w:row w:tag+| w:task+| w:userna w:year
      w:|+re w:|+remove
  - weight: 0.12
    features: >
      field:performance w:after w:at+3 w:been w:como w:cookie w:fecha w:game w:give+it w:guide
      w:icon+is w:leak w:load w:openin w:passwo w:proces w:profil w:proper w:sabe w:script w:sign
      w:suppor w:tap w:workin w:write w:you+can w:|+aplica w:|+cada w:|+switch
  - weight: 0.11
    features: >
      act:mend>documents longer:12 w:again+| w:cambia w:come+out w:curren w:defaul w:dropdo
      w:endpoi+| w:fed w:fed+by w:filtro w:found w:in+page w:just w:just+by w:last w:not+be
      w:phone+number w:querem w:recomm w:signed w:stream w:they+ll w:thousa w:whatev w:|+allow
      w:|+fed w:|+reorga
  - weight: 0.1
    features: >
      act:describe field:dependencies? w:anythi w:attach w:becaus+we w:contri+| w:csv w:emplea
      w:escrev+teste w:even w:implem+| w:is+down w:is+on w:justif w:like+to w:migra w:nada w:nobody
      w:nuevo w:off+| w:outsid w:paymen w:pelo w:re w:readme w:telefo w:that+must w:whoeve
      w:write+test w:|+justif w:|+migra w:|+produc w:|+whoeve
  - weight: 0.09
    features: >
      act:devise>other field:distributed_work w:acha w:agrega w:author w:book+| w:can+tell w:can+|
      w:copiar w:criter+for w:do+servid w:dotdot w:everyw w:first w:fit w:give+up w:instea+of
      w:let+you w:melhor w:minute w:minute+| w:navega+| w:on+every w:on+with w:over w:pasar+| w:pie
      w:privat w:proof w:protec w:rate w:refact w:rest+| w:return w:s+api w:site+| w:so+that
      w:suppli w:sync w:tamper w:they+should w:to+it w:true w:upload w:want+to w:who+know w:|+agrega
      w:|+if w:|+no w:|+use w:|+user w:|+with
  - weight: 0.08
    features: >
      field:interfaces_between_programs+ manner:sweeping manner:sweeping? w:abrir w:ambien w:at
      w:confir w:data w:deveri w:duplic w:everyt+| w:fake w:field w:file+| w:first+versio w:folder
      w:for+people w:inform w:instal+| w:instea+| w:interf w:is w:isso+| w:it w:it+somewh w:it+up
      w:lector+de w:length w:let+people w:line+| w:machin w:machin+| w:missin w:not+| w:only
      w:only+one w:parser w:people+who w:por+correo w:post+| w:que+solo w:releas+| w:s+| w:screen+|
      w:signed+in w:somewh w:team w:team+| w:token+are w:withou w:|+every w:|+querem w:|+show
  - weight: 0.07
    features: >
      act:settle>checks field:distributed_work? field:observability field:search_engines
      field:search_engines? manner:sweeping+ w:2 w:accent w:accent+| w:ao+mesmo w:as+one w:as+they
      w:asking w:botao w:botao+de w:caller w:chunk w:chunk+| w:clas w:contin w:copy w:covera
      w:cualqu w:deberi w:deixa w:delete w:do+client w:doc+| w:elemen w:escrib+prueba w:exampl+|
      w:exist+| w:export+to w:give w:haz+que w:header w:hundre w:instal w:intern w:large w:like
      w:lista w:make+app w:many w:mejora w:mesmo+tempo w:move w:negati w:onto+it w:out+as
      w:page+that w:pantal+| w:que+lo w:quote w:reconn w:rememb w:resume w:room w:salen w:screen
      w:se w:shoppe w:sincro w:slug w:stay w:store+| w:tarea w:tempo w:two w:vuelva w:you w:|+change
      w:|+deixa w:|+give w:|+mejora w:|+our w:|+sincro w:|+slug w:|+split w:|+troca
  - weight: 0.06
    features: >
      act:write field:outside_services? w:3 w:archiv w:atuali w:below w:build+it w:can+not w:case
      w:cashie w:coloca w:conver w:csv+| w:de+lista w:delive w:docume+como w:em+csv w:escape
      w:escrib w:everyw+| w:fail+| w:flag w:for+recurr w:have+no w:hay w:histor+| w:how+it w:includ
      w:keep+it w:line w:linha w:linter w:lock w:login w:mail w:main w:make+them w:null w:off w:on
      w:option+| w:organi w:our+xml w:plain w:pueden w:queue w:quiere w:readme+| w:refund+| w:reorde
      w:resolv w:run w:s w:see+their w:server+| w:ship w:spec+| w:step w:struct w:tecla w:tiene
      w:time+out w:to+any w:to+regist w:to+use w:ultimo w:valor w:versio+| w:visito w:wall w:websoc
      w:what+to w:wizard w:you+in w:zero w:|+aluno w:|+cashie w:|+cover w:|+encuen w:|+enlace
      w:|+mostra w:|+patch w:|+tecla w:|+test w:|+websoc
  - weight: 0.05
    features: >
      act:write>other field:distributed_work+ field:localisation? field:payments? field:testing
      field:testing? field:user_interfaces+ last:write w:acesso+| w:addres+| w:album w:ante+de
      w:aplica+en w:approa w:apunta w:arrive w:as+well w:aunque w:averig w:backup w:bar w:before+i
      w:both+set w:catego w:checki w:cola w:come+back w:confus w:contad w:contad+de w:counte
      w:custom+want w:disena w:docker w:dua w:dump w:each w:envia w:enviro w:failin w:feed w:for+|
      w:groupe w:groupe+by w:guide+for w:guide+| w:img w:implem+it w:indepe w:inteir w:is+not w:iten
      w:make+that w:mismo w:networ w:no+puede w:nos+convie w:of+loadin w:overfl w:para+calcul
      w:parame w:passo w:passo+passo w:people w:pipeli w:pode w:postgr w:postin w:pressi w:produc
      w:progre w:public w:public+| w:puedan w:puede w:que+librer w:reader+| w:releas w:rename
      w:reorga+| w:reques w:resear+how w:restar w:save w:see+anothe w:see+| w:semana w:servic
      w:sesion w:set+of w:should+not w:silent w:so+| w:sorted w:suban w:tap+| w:task w:tela w:tem
      w:to+their w:treat w:upgrad w:usado w:user+| w:vazia w:venta w:vez w:waitin w:webhoo+|
      w:when+two w:yaml w:|+averig w:|+disena w:|+genera w:|+in w:|+last w:|+never w:|+pressi
      w:|+script w:|+treat w:|+verify w:|+write w:|+you
  - weight: 0.04
    features: >
      act:describe>other field:databases+ field:localisation+ field:performance+ last:describe
      manner:upheaval+ w:accoun w:acesso w:actual w:add+test w:admini w:agenda+| w:ambien+de
      w:antigo+| w:are+stored w:articl w:backen w:banner w:bom w:bring w:callba w:carpet w:carrit
      w:carrit+| w:cart w:caught w:comman+| w:compar+| w:confus+| w:credit w:criter+de w:custom+s
      w:da+conta w:dado+de w:data+| w:de+admini w:de+mapa w:de+memori w:debug w:decima w:decima+|
      w:descri+how w:disena+| w:domain w:down w:down+to w:exit w:filtro+por w:flag+| w:four w:frame
      w:get+you w:google w:gps w:hasta w:he w:hidden w:image+in w:input w:invent w:is+admin
      w:is+still w:it+in w:json w:json+| w:key w:laptop w:ler w:let+custom w:limit w:lista+de
      w:listen w:mapa w:marcar w:median w:mese w:mira+que w:mode+that w:modo w:new w:next+to
      w:on+any w:on+tablet w:output w:outra+pessoa w:owner+can w:parte w:passwo+| w:patien w:perfil
      w:presup w:presup+| w:real w:rebuil w:red+| w:reestr w:resear w:restab w:role w:room+|
      w:runboo w:runboo+for w:salen+en w:seguir w:shard w:shop+s w:sign+up w:solo w:stored+as w:su
      w:submit w:tab w:table w:tablet w:tapala w:tapala+| w:tarjet w:ten+| w:tenant w:that+take
      w:those w:titulo w:total w:type w:unit w:unit+test w:up+in w:up+with w:url w:usa w:use
      w:user+can w:vario w:venda w:versio w:viewer w:visita w:we+need w:when+list w:write+runboo
      w:|+after w:|+al w:|+all w:|+atuali w:|+browse w:|+clear w:|+conver w:|+cuando w:|+custom
      w:|+email w:|+form w:|+linter w:|+pagina w:|+proces w:|+progra w:|+que w:|+reestr w:|+report
      w:|+resear w:|+resolv w:|+shard w:|+staff w:|+tapala w:|+upload w:|+viewer
  - weight: 0.03
    features: >
      act:make>decisions field:databases? field:identity+ field:programming? w:10+| w:able w:able+to
      w:about w:accept w:acces w:actual+docume w:added w:after+i w:al+cerrar w:anothe
      w:antigo+contin w:away+| w:badge w:badge+| w:be+able w:behalf w:book w:bookin w:break
      w:by+callin w:by+email w:callin w:caminh w:can+read w:cerrar w:changi w:choose w:close+tab
      w:conta+| w:convie w:cookie+is w:copyri w:copyri+year w:covera+on w:csv+export w:cuadra
      w:de+gasto w:devuel w:dia w:doe+not w:dot w:drop+| w:en+su w:encuen w:end w:end+to w:entire
      w:errata w:everyo+in w:expire w:few w:foto w:front w:grande w:grande+| w:hardco w:has+no
      w:hash w:header+| w:here+| w:hide w:horari w:horari+| w:html w:i+m w:id+in w:includ+|
      w:integr+test w:interf+| w:it+at w:it+on w:it+ought w:it+s w:it+so w:leitor w:librer
      w:lista+vazia w:listad w:listad+de w:live+in w:llegan w:m w:map w:markdo+render w:mensag
      w:mensaj w:mil w:minuto w:minuto+| w:mobile+app w:moment+| w:mostra w:muestr w:nao w:nested
      w:never w:no+vuelva w:nombre+de w:nombre+del w:num w:numa w:numero+de w:of+every w:on+badge
      w:only+by w:ought w:ought+to w:own+copy w:packag w:page+on w:para+api w:pas w:passin w:pasta
      w:path+| w:people+keep w:people+use w:phone w:pixel w:pointe w:pon w:por+catego w:postgr+|
      w:price w:profes w:propri w:proyec+| w:quero w:quiero w:redond w:refere w:resolv+| w:respon
      w:right w:row+| w:s+messag w:saldo w:screen+where w:script+that w:sem+intern w:sent w:ser
      w:should+only w:show+it w:shown w:simpli w:spacin w:spacin+| w:split w:store w:string+in
      w:subscr w:sugges w:tab+| w:table+| w:tempo+| w:their+accoun w:they+can w:tiempo w:to+2
      w:to+be w:to+cut w:to+end w:to+our w:toda w:token+| w:too w:traceb w:twelve w:unread
      w:update+readme w:usabil+do w:use+someth w:user+guide w:vece w:vended w:vier w:vuelva+pasar
      w:wake w:warnin w:we+only w:we+print w:web+| w:well+| w:when+there w:when+they w:wiki
      w:with+depend w:with+it w:|+accept w:|+alguie w:|+bot w:|+comand w:|+delete w:|+file
      w:|+inform w:|+load w:|+log w:|+map w:|+migrat w:|+mobile w:|+old w:|+passin w:|+pon
      w:|+privat w:|+quero w:|+refact w:|+saldo w:|+scope w:|+separa w:|+server w:|+simpli
      w:|+somebo w:|+spacin w:|+spec w:|+they
  - weight: 0.02
    features: >
      field:credentials+ field:databases w:1+| w:404 w:500 w:acessa w:ahora w:album+| w:anade+prueba
      w:aplica+| w:append w:archiv+| w:are w:are+too w:are+writte w:arquiv w:aument w:back+office
      w:backgr w:balanc w:banco+| w:behalf+| w:biblio w:botone w:button w:calcul w:can w:can+change
      w:can+reach w:can+run w:cart+| w:case+| w:catalo w:clinic w:code+| w:codeba w:comand+de
      w:coment w:comma w:commun w:conexi w:contac w:copia w:correc w:corrig+| w:count+is w:cpu
      w:crea w:cria+teste w:custom w:custom+write w:cut w:dado w:dato w:day w:de+acesso w:de+api
      w:de+cuenta w:de+espera w:de+iten w:de+outro w:de+produt w:demai w:deploy w:design+screen
      w:design+| w:dialog w:digest w:disena+pantal w:doc w:domain+| w:draft+| w:drop w:elige
      w:else+s w:en+navega w:engine+| w:entera w:entreg w:enviad w:enviro+| w:espera w:estao
      w:everyo w:exist w:existe+| w:expose w:falla w:false w:file+with w:fix+it w:flow+| w:follow
      w:footer w:form+is w:friend w:from+one w:game+is w:gb w:github w:give+out w:going+from
      w:grafic w:hang w:has w:helper w:hook+| w:ids w:imposs w:in+doc w:in+here w:in+reques
      w:in+step w:in+their w:inject w:instru w:instru+| w:introd w:is+empty w:is+hardco w:is+off
      w:it+can w:it+into w:its+own w:leave w:librer+para w:linha+| w:loggin w:long+line w:lookup
      w:loop w:losing w:mainte w:mandan w:mejor w:memori w:messag w:messag+| w:migra+para w:mile
      w:millio w:mobile w:monoli+| w:mornin w:name+is w:name+| w:next w:nice w:note+to w:novo
      w:number+of w:number+| w:object w:of+docume w:of+file w:old w:on+our w:on+user w:one w:one+see
      w:one+time w:out+why w:outro+| w:overla w:padrao w:padrao+do w:pagina+para w:parar w:percen
      w:person+| w:photo w:plugin w:plural w:ponla w:por w:por+que w:port w:princi w:princi+|
      w:priori w:produc+| w:progra w:projec w:proper+| w:proxy w:proxy+| w:pueda w:py+| w:quando+nao
      w:que w:que+client w:quem w:querer w:quital w:raise w:rating w:recarg w:reorga w:repo
      w:report+that w:requir w:requir+| w:requis+de w:reserv+| w:reset w:respon+| w:restru
      w:s+behalf w:s+bookin w:saida w:saida+| w:sample w:saved w:se+queda w:sensit w:set+it w:severa
      w:ship+| w:should+be w:sign+our w:sistem w:skip w:so+it w:some+people w:someon+has w:sortin
      w:sql w:sql+inject w:start w:start+with w:stdin w:stdin+| w:stick w:still+get w:stored
      w:submit+| w:suma w:sustit w:take w:teache w:tela+| w:telefo+| w:templa w:termin w:texto
      w:that+they w:that+we w:though w:ticket+| w:tienda w:tienda+| w:timest w:tiny w:to+people
      w:to+visito w:today w:todo+client w:togeth w:traili w:troca w:true+| w:tutori w:twice w:type+|
      w:typo w:typo+in w:unders w:upload+| w:us+to w:user+input w:valida+| w:valor+padrao w:variab
      w:vazia+| w:we+want w:what+it w:who w:who+s w:worker w:write+guide w:year+| w:you+ask
      w:|+actual w:|+admin w:|+ahora w:|+anyone w:|+aument w:|+bring w:|+correc w:|+crea w:|+defaul
      w:|+elige w:|+encryp w:|+escrib w:|+fake w:|+half w:|+hash w:|+introd w:|+lock w:|+mail
      w:|+manual w:|+nightl w:|+nobody w:|+note w:|+phone w:|+ponla w:|+priori w:|+quital w:|+quote
      w:|+raise w:|+restru w:|+retry w:|+route w:|+schedu w:|+se w:|+send w:|+someon w:|+someth
      w:|+stock w:|+stop w:|+store w:|+templa w:|+timest w:|+token w:|+two w:|+work
  - weight: -0.02
    features: >
      w:arquit+de w:arquit+| w:at+thi w:bad w:base w:behind w:bun w:by+hand w:call w:catch w:checko
      w:ci+| w:close+it w:codigo w:commen w:compla w:coupon w:damage w:de+pedido w:decide+what
      w:define+que w:design+our w:differ w:do+they w:do+you w:draw w:ejecut w:empty+| w:event
      w:event+| w:expens+| w:for+error w:for+search w:functi+| w:gap w:get w:go+throug w:goe
      w:have+to w:hay+| w:in+client w:in+editor w:it+doe w:known w:lay+out w:librar+| w:manipu
      w:me+which w:me+your w:moving w:mucho w:na w:nos+| w:nota w:nota+de w:notifi+| w:now+|
      w:one+databa w:organi+| w:our+depend w:pager w:para+nos w:pdf w:pela w:precio w:probar
      w:procur w:promis+| w:quai w:que+se w:read+| w:really+need w:reconc w:record w:relato+|
      w:report+page w:reposi+| w:search+| w:second w:seguro w:someth w:storie+for w:that+it w:thi+|
      w:time+zone w:to+servic w:transa w:up+| w:usabil+| w:use+| w:user+storie w:view+| w:we+keep
      w:well w:what+our w:who+can w:|+contra w:|+convie w:|+dime w:|+error w:|+es w:|+for w:|+mark
      w:|+nothin w:|+quai w:|+reconc w:|+redi w:|+sugges w:|+tiene w:|+transf w:|+why
  - weight: -0.03
    features: >
      act:ask>documents act:examine>decisions field:operations manner:unknowns manner:unknowns?
      w:agree w:algo w:answer+| w:ante w:anythi+in w:api+| w:are+our w:are+we w:carrin w:ci w:cupon
      w:custom+| w:d w:da w:das w:de+inicio w:devolu w:dime w:do+frete w:draft w:draw+up w:edge
      w:edge+case w:editor+| w:escrit w:estamo w:fila w:find+edge w:fluxo w:frete w:from+their
      w:fuera w:fuera+| w:get+it w:gift w:gift+card w:habria w:habria+que w:hacemo w:hand w:has+to
      w:import+| w:improv w:inicio+| w:mode+| w:model+for w:modulo w:must w:must+not w:of+api
      w:offlin w:on+how w:our+packag w:per w:prd w:produt w:queda w:reason+| w:relato w:retry
      w:run+as w:second+| w:sharin w:step+| w:strate w:talk w:talk+to w:ten w:test+or w:text
      w:them+in w:there+any w:there+anythi w:they w:trocar w:up+on w:value+| w:vulner+| w:we+build
      w:when+order w:work+out w:write+requir w:writte w:|+audit w:|+close w:|+draw w:|+pull
      w:|+transl
  - weight: -0.04
    features: >
      act:examine>checks field:dependencies w:abando w:ainda w:app+| w:as w:as+opcoe w:atra w:avalia
      w:branch w:browse w:bug w:claim w:comput w:docume+it w:doe+what w:donde w:done w:expens
      w:find+| w:findin w:for+order w:from w:in+our w:invest+| w:is+that w:jwt w:layout w:layout+for
      w:local w:na+api w:nessa w:neste w:of+them w:opcoe w:ordena w:out+what w:overni w:overni+|
      w:pago w:partne w:pasar w:pena w:pull+reques w:quebra w:segura w:so w:sort w:state w:text+in
      w:throug+it w:turn w:valida w:voce w:weekly+| w:|+app w:|+avalia w:|+client w:|+go w:|+invest
      w:|+me w:|+record w:|+regist w:|+rewrit w:|+suite w:|+suppor
  - weight: -0.05
    features: >
      act:settle>decisions field:accessibility? field:product_planning+ w:aponta+proble w:banco
      w:behave w:cancel w:com w:correo w:dame w:dashbo w:diagno+| w:diz+que w:expres w:fechar
      w:i+only w:idea+| w:if+i w:it+goe w:label w:list+what w:log w:me+| w:modulo+| w:monta w:month
      w:no+| w:of w:only+want w:other w:perdem w:point w:prueba w:put w:romper w:see+first w:should
      w:stop w:transl w:up w:view+for w:we+d w:what+would w:worksp w:worksp+| w:|+aponta w:|+check
      w:|+con w:|+dame w:|+e w:|+monta w:|+necesi w:|+point w:|+quebra w:|+sort w:|+three
  - weight: -0.06
    features: >
      act:ask>requirements w:acresc w:binary w:busine+rule w:close w:comuni w:file+it w:for+new
      w:how+you w:item w:month+| w:nossa w:nosso w:not+do w:pedido w:propoe w:que+es w:review+my
      w:say w:slot w:so+we w:test+plan w:thi+one w:touche w:use+thi w:usuari w:what+are w:where
      w:|+can w:|+propoe
  - weight: -0.07
    features: >
      act:examine>designs field:accessibility w:be+used w:both w:de w:editor w:essa w:estado w:forty
      w:metric w:order w:pantal+de w:printe w:redi w:remind w:throug w:we+use w:what+do w:will+be
      w:with+way w:would+we w:|+do w:|+guarda
  - weight: -0.08
    features: >
      act:make>other w:abused w:abused+| w:acros w:before w:count w:de+pago w:do+we w:es w:grown
      w:know w:menu+| w:my+note w:on+| w:open+source w:pago+| w:regist w:roadma w:safe+to w:size
      w:source w:teste w:teste+| w:thi+featur w:to+log w:transf w:us w:volunt w:vulner w:what+you
      w:you+d w:you+find w:|+break w:|+code w:|+help w:|+includ w:|+or w:|+set
  - weight: -0.09
    features: >
      act:make>requirements manner:wish manner:wish? w:arquit w:click w:commen+| w:critiq w:en
      w:feel w:go w:it+take w:long w:name w:open w:our w:portal w:qual w:seven w:storie+| w:survey
      w:tester w:thi+change w:three w:value w:we+have w:what+we w:why+| w:wordin w:would+|
      w:|+critiq w:|+one w:|+read w:|+turn
  - weight: -0.1
    features: >
      w:anadir w:as+altern w:code w:com+as w:de+pantal w:decide w:estoqu w:eye w:for+thi w:have
      w:mistak w:of+scope w:people+will w:set w:shape w:walk w:way w:we+should w:will w:|+estoqu
      w:|+just w:|+solo
  - weight: -0.11
    features: >
      field:localisation w:4+| w:be w:before+we w:can+be w:forum w:help+me w:is+thi w:podem w:pull
      w:put+them w:reques+from w:separa w:smalle w:to+add w:wareho
  - weight: -0.12
    features: >
      w:check+whethe w:define w:empty w:finish w:for+offlin w:haz w:into w:metric+for w:offlin+mode
      w:pickin w:should+pickin w:si w:thing w:to+offer w:try w:usar w:who+has w:|+define w:|+haz
  - weight: -0.13
    features: >
      w:all w:amigo w:api w:archit+| w:bug+| w:corner w:descar w:diz w:doe w:how+we w:is+single
      w:pdf+librar w:pesqui w:way+to w:wrong+| w:|+diz w:|+ordena w:|+put w:|+so
  - weight: -0.14
    features: >
      manner:vague+ w:around w:de+verdad w:faz w:need w:pagina+de w:recurr+event w:succes w:they+see
      w:told w:verdad w:with+cost w:write+adr w:|+are w:|+say
  - weight: -0.15
    features: >
      act:ask>designs w:con+sus w:do w:do+| w:em w:invoic w:lo w:look+at w:make+it w:ordena+por
      w:point+out w:saca w:|+como w:|+saca
  - weight: -0.16
    features: >
      w:bus w:differ+thing w:happen w:happen+when w:histor w:option+are w:really w:usuari+|
  - weight: -0.17
    features: >
      act:examine>other w:ll w:mas w:pedido+| w:think+of w:to+know w:we+ll w:why
  - weight: -0.18
    features: >
      act:settle field:observability? manner:later manner:later? w:access w:better w:calend w:caso
      w:go+| w:lodash w:requis+| w:three+differ
  - weight: -0.19
    features: >
      w:deve+ficar w:ficar w:invest w:monta+plano w:much w:necesi w:para w:pick w:react w:servid
      w:storie w:svelte w:thing+| w:|+de w:|+decide
  - weight: -0.2
    features: >
      act:compare>other act:make>designs w:codigo+| w:gasto w:i+ll w:note
  - weight: -0.21
    features: >
      act:write>requirements field:user_interfaces? w:del w:opinio w:plan+for w:pro w:pro+| w:view
      w:|+before w:|+doe w:|+think
  - weight: -0.22
    features: >
      act:compare w:busine w:logic w:securi w:|+get
  - weight: -0.23
    features: >
      w:single w:whethe
  - weight: -0.24
    features: >
      act:devise>decisions field:mobile w:archit w:audito w:audito+de w:checko+| w:i+need w:lo+que
      w:my w:sus w:what w:|+faz w:|+look
  - weight: -0.25
    features: >
      w:only+| w:passar w:passar+por w:precis+de w:was
  - weight: -0.26
    features: >
      act:alter>documents w:conseq w:conseq+| w:cost w:for+notifi w:for+us w:throug+what w:us+|
      w:we+can w:|+pesqui w:|+review w:|+walk
  - weight: -0.27
    features: >
      w:approv w:did w:in+code w:lancam+| w:offer w:region w:usabil
  - weight: -0.28
    features: >
      act:examine>requirements w:look w:write+spec
  - weight: -0.29
    features: >
      field:system_structure field:system_structure? w:client+| w:flow+for w:me+what w:movil
      w:movil+| w:on+my w:read+up w:requir+for
  - weight: -0.3
    features: >
      w:proble+| w:risky
  - weight: -0.31
    features: >
      w:1+0 w:bigges w:client w:decide+| w:especi w:from+our w:here+s w:histor+de w:how+much
      w:region+| w:say+which w:think
  - weight: -0.32
    features: >
      w:escopo+da w:|+other
  - weight: -0.33
    features: >
      w:de+usuari w:mai w:need+to w:ten+second w:would+you w:|+which
  - weight: -0.34
    features: >
      w:propon w:|+propon
  - weight: -0.35
    features: >
      act:ask>checks w:finish+| w:i w:spec
  - weight: -0.36
    features: >
      act:alter>requirements
  - weight: -0.37
    features: >
      manner:no_code manner:no_code? w:adr w:aponta
  - weight: -0.38
    features: >
      field:cloud_costs? w:lancam w:sentid w:ticket w:we
  - weight: -0.39
    features: >
      w:proble w:spec+for w:to+| w:|+plan
  - weight: -0.4
    features: >
      w:dashbo+| w:do+what w:how+should w:what+| w:|+compar
  - weight: -0.41
    features: >
      w:coding+|
  - weight: -0.42
    features: >
      w:matter w:matter+| w:revisa w:these w:|+list w:|+revisa
  - weight: -0.43
    features: >
      field:user_interfaces w:del+modulo w:diagno
  - weight: -0.44
    features: >
      w:amenaz w:de+teste w:escopo w:|+lo
  - weight: -0.45
    features: >
      act:settle>other w:which
  - weight: -0.46
    features: >
      act:write>decisions w:threat w:threat+model w:|+threat
  - weight: -0.47
    features: >
      act:ask>other object:designs w:for+our
  - weight: -0.48
    features: >
      w:compar
  - weight: -0.49
    features: >
      w:propos w:|+propos
  - weight: -0.5
    features: >
      w:claro w:claro+| w:guarda w:item+|
  - weight: -0.51
    features: >
      w:model w:please w:thi
  - weight: -0.52
    features: >
      w:how
  - weight: -0.53
    features: >
      w:|+com
  - weight: -0.55
    features: >
      w:or w:|+i
  - weight: -0.56
    features: >
      w:review+of w:|+would
  - weight: -0.57
    features: >
      w:enough
  - weight: -0.59
    features: >
      act:devise>designs w:for
  - weight: -0.6
    features: >
      w:difere
  - weight: -0.61
    features: >
      act:devise w:would w:|+design
  - weight: -0.63
    features: >
      w:requis
  - weight: -0.65
    features: >
      w:give+me w:ll+do w:other+is
  - weight: -0.67
    features: >
      w:coding w:is+it
  - weight: -0.68
    features: >
      w:|+what
  - weight: -0.7
    features: >
      manner:hands_off manner:hands_off? w:what+should
  - weight: -0.72
    features: >
      w:tell+me
  - weight: -0.73
    features: >
      w:|+should
  - weight: -0.74
    features: >
      w:what+happen w:work w:work+|
  - weight: -0.75
    features: >
      w:deve
  - weight: -0.79
    features: >
      w:me
  - weight: -0.8
    features: >
      w:design
  - weight: -0.83
    features: >
      w:idea
  - weight: -0.84
    features: >
      w:entre
  - weight: -0.85
    features: >
      w:pide
  - weight: -0.89
    features: >
      act:examine w:altern+to
  - weight: -0.91
    features: >
      w:|+wirefr
  - weight: -0.96
    features: >
      w:altern w:|+how
  - weight: -1.1
    features: >
      w:here w:when+it
  - weight: -1.13
    features: >
      w:audit w:decisi
  - weight: -1.16
    features: >
      w:audit+|
  - weight: -1.18
    features: >
      w:vs
  - weight: -1.19
    features: >
      w:|+here
  - weight: -1.2
    features: >
      w:ou
  - weight: -1.22
    features: >
      w:featur
  - weight: -1.27
    features: >
      act:ask
  - weight: -1.28
    features: >
      w:onboar
  - weight: -1.31
    features: >
      w:please+|
  - weight: -1.33
    features: >
      field:security field:security?
  - weight: -1.34
    features: >
      w:that+into
  - weight: -1.36
    features: >
      w:este
  - weight: -1.4
    features: >
      w:could
  - weight: -1.42
    features: >
      manner:opinion manner:opinion?
  - weight: -1.44
    features: >
      w:plano w:plano+de
  - weight: -1.55
    features: >
      last:settle
  - weight: -1.63
    features: >
      w:wirefr
  - weight: -1.64
    features: >
      field:product_planning field:product_planning?
  - weight: -1.81
    features: >
      w:review
  - weight: -1.89
    features: >
      object:requirements
  - weight: -1.92
    features: >
      object:decisions
  - weight: -1.94
    features: >
      w:plan
  - weight: -1.96
    features: >
      last:devise
  - weight: -2.08
    features: >
      last:examine
  - weight: -2.66
    features: >
      last:compare
  - weight: -5.67
    features: >
      mood:question
