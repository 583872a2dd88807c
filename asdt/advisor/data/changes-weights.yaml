# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -0.02
bands:
  - weight: 2.17
    features: >
      mood:statement
  - weight: 1.81
    features: >
      w:|+add
  - weight: 1.56
    features: >
      last:make
  - weight: 1.34
    features: >
      w:|+implem
  - weight: 1.33
    features: >
      act:alter>other
  - weight: 1.11
    features: >
      act:write>checks
  - weight: 1.03
    features: >
      w:|+could
  - weight: 1.01
    features: >
      w:|+let
  - weight: 0.97
    features: >
      w:page
  - weight: 0.95
    features: >
      last:mend w:in
  - weight: 0.93
    features: >
      act:make>documents field:documentation?
  - weight: 0.92
    features: >
      w:automa
  - weight: 0.87
    features: >
      last:alter
  - weight: 0.84
    features: >
      longer:6
  - weight: 0.83
    features: >
      act:write>documents manner:and_build_it manner:and_build_it? object:documents w:comman
  - weight: 0.82
    features: >
      w:al
  - weight: 0.81
    features: >
      w:file
  - weight: 0.79
    features: >
      w:md w:md+|
  - weight: 0.78
    features: >
      act:alter act:order
  - weight: 0.76
    features: >
      w:like+it
  - weight: 0.75
    features: >
      w:loader
  - weight: 0.74
    features: >
      act:mend
  - weight: 0.73
    features: >
      w:perfil
  - weight: 0.71
    features: >
      w:|+docume
  - weight: 0.7
    features: >
      w:tell
  - weight: 0.69
    features: >
      w:add w:nao
  - weight: 0.67
    features: >
      w:every w:fetch w:when
  - weight: 0.64
    features: >
      w:cuando w:remove
  - weight: 0.63
    features: >
      w:medica w:show
  - weight: 0.62
    features: >
      w:no w:out+|
  - weight: 0.6
    features: >
      act:make w:fix w:formul w:sem w:|+fix
  - weight: 0.59
    features: >
      act:prove>other w:handle
  - weight: 0.58
    features: >
      w:panel+| w:redise w:|+escolh w:|+redise
  - weight: 0.55
    features: >
      w:openin w:qualqu w:redesi w:since w:|+build w:|+redesi
  - weight: 0.54
    features: >
      w:script
  - weight: 0.53
    features: >
      last:ask w:is+there w:some
  - weight: 0.52
    features: >
      w:downlo w:|+tell
  - weight: 0.51
    features: >
      act:prove
  - weight: 0.5
    features: >
      w:do+servid w:docume w:doe w:most w:pin w:rota w:until
  - weight: 0.49
    features: >
      w:|+move
  - weight: 0.48
    features: >
      longer:20 w:nada w:token w:|+rememb
  - weight: 0.47
    features: >
      act:describe>documents w:endpoi w:passwo w:tag
  - weight: 0.46
    features: >
      act:make>findings manner:tiny+ w:addres w:change w:like w:perfil+| w:re w:twice w:|+que
  - weight: 0.45
    features: >
      object:checks w:fazer w:premiu w:them w:|+replac
  - weight: 0.44
    features: >
      longer:12 w:image w:what+change
  - weight: 0.43
    features: >
      w:alread w:anexo w:as w:for+podcas w:reader w:store w:straig+into
  - weight: 0.42
    features: >
      last:prove w:anade w:cookie w:na+pasta w:|+anade w:|+cambia
  - weight: 0.41
    features: >
      act:mend>other field:documentation w:go+throug w:implem w:panel w:recupe
  - weight: 0.4
    features: >
      w:estao w:rememb
  - weight: 0.39
    features: >
      field:credentials? w:build w:contri w:cria w:like+to w:qualqu+coisa w:replac w:test+for
      w:|+cria
  - weight: 0.38
    features: >
      field:performance? manner:fault+ w:bot w:config w:instea w:segund w:settin w:straig
  - weight: 0.37
    features: >
      manner:tiny manner:tiny? w:arrast w:e w:field w:goe+straig w:protec+| w:|+constr
  - weight: 0.36
    features: >
      field:performance w:consul w:cualqu w:escolh w:falta w:should+be w:|+if w:|+take
  - weight: 0.35
    features: >
      w:actual+passwo w:conseg+fazer w:down+| w:it+down w:maquin w:passwo+in w:variab w:with+test
  - weight: 0.34
    features: >
      object:findings w:after w:appoin w:if w:it+| w:never w:quedo w:vista w:what+s w:write
  - weight: 0.33
    features: >
      w:confir w:its w:mi w:my+tablet w:proces w:read+from w:resolv w:|+choose w:|+not w:|+report
  - weight: 0.32
    features: >
      field:identity? w:aviso w:choose w:defaul w:how+to w:last w:pulsar w:refere w:su w:title
      w:|+confir w:|+make w:|+ship
  - weight: 0.31
    features: >
      act:make>checks field:credentials w:10 w:ano w:app+| w:at w:each+time w:eval w:ignore w:inteir
      w:linha w:load w:rehaz w:to+any w:webhoo w:|+rehaz w:|+who
  - weight: 0.3
    features: >
      field:distributed_work? w:acces w:aparec w:arrast+| w:articl w:buscad w:comand w:escrib
      w:follow w:mesa w:patch w:poder w:querem w:tempo w:|+delive
  - weight: 0.29
    features: >
      act:write w:ahora w:desde w:dropdo w:full w:is w:off w:privat w:que+solo w:row w:verify w:with
      w:with+link w:|+aceita
  - weight: 0.28
    features: >
      field:programming w:adicio w:can+read w:change+| w:do+banco w:fichei w:from+acros w:instal
      w:make w:nobody+can w:nombre w:pagame w:pix w:proper w:rest w:swap w:thi+releas w:thirty
      w:visual w:where+i w:workin w:|+adicio w:|+my w:|+querem
  - weight: 0.27
    features: >
      w:2 w:aceita w:agrega w:apunta w:everyt w:funcio w:help+articl w:interc w:need w:pasta
      w:que+nao w:rebuil w:site w:to+write w:update w:user w:while w:with+one w:|+agrega
  - weight: 0.26
    features: >
      field:interfaces_between_programs? w:can+not w:con+su w:de+cada w:de+todo w:failur w:first+|
      w:guia w:http w:logo w:markdo w:one+short w:output w:que+lo w:refaz w:send w:seria w:so+i
      w:time w:xml w:|+refaz w:|+seria
  - weight: 0.25
    features: >
      field:privacy? w:al+pulsar w:antigo w:batch w:card w:conseg w:edicio w:export w:holdin
      w:it+out w:job w:later w:monore w:store+| w:tablet w:them+so w:|+buscad w:|+improv w:|+melhor
      w:|+produc w:|+vamo
  - weight: 0.24
    features: >
      manner:upheaval manner:upheaval? w:2+| w:adapta w:afford w:again w:attach w:builde
      w:email+addres w:first w:give w:hook w:horari w:how+it w:integr w:let+me w:mejor+| w:open
      w:plano+| w:quando w:settin+page w:they+can w:togeth w:way w:|+hay w:|+right w:|+with
  - weight: 0.23
    features: >
      act:write>other field:operations? w:admin w:anothe w:clave w:disk w:hopele w:hopele+| w:interf
      w:it+first w:it+to w:left+| w:markdo+| w:my+hand w:numero w:only w:page+on w:recomm+|
      w:someth+| w:start w:sugges w:swap+| w:their+own w:time+| w:toda w:you+can w:|+new w:|+parent
      w:|+show
  - weight: 0.22
    features: >
      last:write w:by w:carry w:coment w:consul+por w:has+its w:leak w:minuto w:not w:post w:recomm
      w:sabe w:ship w:tarda w:tipo+de w:to+set w:troca w:typing w:|+permit w:|+rebuil w:|+troca
      w:|+verify
  - weight: 0.21
    features: >
      field:outside_services w:appear w:camada w:de+| w:explic+en w:implem+| w:import w:it+up w:lab
      w:own w:page+to w:parser w:quai+dado w:que+faz w:remove+| w:ruta w:s+me w:segund+| w:so+|
      w:stop w:withou+checki w:worker w:write+up w:you w:|+cover w:|+create
  - weight: 0.2
    features: >
      field:observability manner:fault manner:fault? w:accept+criter w:acros w:again+| w:cola
      w:conser w:conver w:custom+s w:ebook w:front w:guide w:if+i w:its+curren w:manten w:none+|
      w:not+| w:primei+versao w:reason w:report+card w:reword w:room+| w:switch w:table w:test
      w:today w:what+they w:with+it w:|+desde w:|+every w:|+reword w:|+use
  - weight: 0.19
    features: >
      field:programming? w:3 w:all+my w:articl+on w:can w:can+see w:create w:data w:decide w:deprec
      w:desenh w:erase w:escrev+teste w:follow+it w:funcio+| w:in+app w:inclus w:interf+| w:memory
      w:pantal w:progre w:recurr w:reserv w:salen w:stay w:stop+one w:tab w:that+page w:tile
      w:to+downlo w:tudo w:we+store w:who w:|+after w:|+cuando w:|+deja w:|+desenh w:|+entreg
      w:|+reques
  - weight: 0.18
    features: >
      field:distributed_work field:payments w:actual+| w:commit+| w:cover w:cut+| w:docker w:hay
      w:ignora w:isso+| w:librer w:line w:melhor w:my+phone w:pasa w:postgr w:protec w:quien
      w:respon w:scrub w:tablet+| w:total w:unlock w:visita w:want+to w:|+falta w:|+public w:|+user
  - weight: 0.17
    features: >
      act:alter>findings w:17 w:accept w:allow w:aplica w:badge w:before+i w:coloca w:connec
      w:conta+| w:dale w:desenh+| w:duplic w:feedba w:feedba+| w:formul+| w:get+rid w:give+it
      w:hotel w:i+never w:icon+is w:inject w:instea+of w:key w:need+screen w:next w:page+| w:parent
      w:quai w:que+no w:readme w:restar w:reword+them w:rid w:rid+of w:search w:split w:teache+|
      w:tiny w:to+talk w:token+for w:two w:vender w:veze w:veze+| w:worksp w:|+archit w:|+as
      w:|+carry w:|+dale w:|+search w:|+typing
  - weight: 0.16
    features: >
      act:alter>designs field:payments+ field:payments? field:testing field:testing? w:00 w:16
      w:accide w:alguie+se w:ao w:apunta+en w:backup w:by+accide w:compan w:contac w:corrig w:crea
      w:csv w:cuenta+de w:dos w:escrit+| w:format w:goe w:has+wrong w:librer+de w:lune w:machin
      w:meta w:mitad w:nas w:page+for w:pairin w:pantal+| w:parser+| w:reader+| w:rename w:restor
      w:rodape w:sale w:schedu w:screen+where w:se+queda w:servic w:short w:site+| w:step w:stream
      w:suppli w:tabla+| w:telefo w:they+ll w:type+in w:ultimo w:ux w:zero w:|+adapta w:|+conver
      w:|+corrig w:|+crea w:|+defaul w:|+feed w:|+pagina w:|+run
  - weight: 0.15
    features: >
      field:identity field:operations+ field:privacy field:user_interfaces+ w:1+| w:callin
      w:carry+on w:checki w:cola+de w:custom+want w:de+compar w:dejalo w:do w:escrit w:every+revisi
      w:exist+| w:feed w:for+teache w:hand+| w:hoje w:http+| w:instru w:keep+every w:let w:limit
      w:lock w:machin+| w:maquin+| w:matriz w:memory+until w:next+| w:people w:plugin w:produc
      w:reques w:resear w:revisi w:revisi+of w:right w:room w:search+sugges w:slider w:tag+| w:to+it
      w:to+them w:todo+sistem w:tre w:true w:twice+| w:until+box w:versio w:when+i w:worked
      w:|+ahora w:|+dejalo w:|+now w:|+remove w:|+resolv w:|+since w:|+switch
  - weight: 0.14
    features: >
      field:databases? w:12 w:99 w:acros+page w:anythi w:at+99 w:cada+versio w:compar+table w:compil
      w:counte w:credit w:de+al w:each w:end w:entren w:escrib+prueba w:fed w:fed+by w:five w:happil
      w:how+i w:it+s w:lector w:look+like w:medico w:mqtt w:negati w:night+| w:nightl w:not+see
      w:novo w:num w:number w:one+big w:people+who w:permit w:person w:pone w:popup w:quem w:role
      w:server w:sign w:signed w:team w:that+say w:today+| w:up+in w:vario w:write+test w:write+that
      w:year w:|+fed w:|+websoc w:|+write
  - weight: 0.13
    features: >
      act:settle>checks field:search_engines field:search_engines? w:00+| w:60 w:above w:acopla
      w:almace w:assina w:avalia+acopla w:button w:checki+anythi w:clave+| w:coisa w:comman+|
      w:contad w:contri+al w:creden w:debe w:empres w:en w:escrev w:escrib+en w:everyw w:exampl
      w:for+people w:grafic w:issue w:job+| w:just+say w:length w:line+| w:longer+exist w:method
      w:my w:nada+| w:of+my w:on+with w:out+as w:output+| w:para+calcul w:parar w:passe w:pictur
      w:pode w:pueda w:pueden w:que+atuali w:releas+| w:s w:safari+| w:schedu+| w:severa w:sign+up
      w:sort w:tab+| w:tela w:that w:that+no w:that+only w:they+re w:ultima+actual w:verify+it
      w:visito w:way+to w:we+need w:who+can w:|+anyone w:|+change w:|+conser w:|+nao w:|+progra
      w:|+reader w:|+resear w:|+update
  - weight: 0.12
    features: >
      act:prove>checks w:4 w:abrir w:agent w:asking+how w:baixa w:baja w:becaus+we w:build+it
      w:caminh+| w:carpet w:cartao w:com+mil w:consol w:contri+| w:contro w:date w:de+conexi
      w:de+tela w:decode w:deixa w:dropdo+| w:dueno w:elegir w:exampl+| w:exist w:filtro w:find+it
      w:friday w:friday+| w:in+thi w:it+somewh w:just w:kotlin w:lector+de w:like+| w:mail
      w:make+app w:make+them w:map w:mete w:migra w:my+accoun w:next+to w:on+what w:otro w:page+that
      w:para+api w:peso w:proxy w:receta w:recipe+| w:sabien w:saldo w:say+1 w:shippe w:sistem
      w:su+cuenta w:sync w:test+| w:that+happen w:that+i w:that+we w:tipo w:to+config w:ts
      w:unlock+| w:upload w:url w:vece+| w:wall+of w:|+allow w:|+automa w:|+custom w:|+decide
      w:|+escrev w:|+give w:|+mete w:|+migra w:|+next w:|+phone w:|+pick
  - weight: 0.11
    features: >
      field:law field:law? w:algum w:all+other w:antigo+| w:attach+pdf w:aula w:aunque w:callba
      w:cambia w:can+never w:carrit w:constr w:contin w:copie w:dado w:decemb w:deja w:delete
      w:delive w:deslig w:despue w:door+code w:error+| w:everyb w:fila+| w:file+| w:form w:give+them
      w:hasta w:histor+| w:icon w:in+page w:instru+| w:it+can w:later+| w:link+| w:loja w:lune+|
      w:make+me w:mas+| w:mentio w:messag+| w:mira w:mode+that w:need+| w:networ w:new+contri
      w:night w:not+read w:on+any w:on+disk w:para+as w:parcei w:pedir w:pelo w:phone w:picker
      w:pista w:portad w:post+| w:print w:promet w:puedan w:ran w:recipe w:reliab w:reliab+| w:reset
      w:rest+| w:runnin w:s+messag w:same w:server+| w:side+| w:somewh w:still w:stored w:studen
      w:tell+them w:throug+| w:throw w:turn+up w:type w:ultima w:unders+what w:up+how w:up+to
      w:use+someth w:vamo+abrir w:what+it w:window w:yaml w:|+al w:|+do w:|+en w:|+enlace w:|+it
      w:|+mail w:|+pin w:|+servid w:|+someon w:|+viewer w:|+we
  - weight: 0.1
    features: >
      field:analytics field:analytics? field:interfaces_between_programs
      field:interfaces_between_programs+ field:system_structure+ manner:wish+ w:abre w:after+i w:are
      w:arquit w:asking w:assume w:aument w:book w:box w:br w:build+to w:buildi w:cadast w:cart
      w:catego w:certai w:certif w:cli w:come w:contai w:criter+for w:cut+it w:da+lista w:date+|
      w:de+mi w:defaul+to w:depend+inject w:devuel w:direcc w:direct w:door w:dotdot w:endpoi+|
      w:enviro w:fake w:feed+reader w:field+| w:first+versio w:fix+| w:fixtur w:folder w:funcio+sin
      w:header w:health w:helper w:home w:hora w:hour w:i+get w:i+give w:implic w:in+doc w:in+plain
      w:is+not w:it w:langua+| w:legend w:linea w:linha+| w:longer w:minute+| w:mismo w:name+is w:ni
      w:no+longer w:nome w:nome+do w:nos+convie w:onto w:otro+| w:outra w:pessoa+| w:pool w:primei
      w:projec w:propri w:que+implic w:que+librer w:quiz w:random+| w:rellen w:return w:roadma w:run
      w:short+| w:spec w:take w:task w:their w:them+| w:todo w:uno+con w:versio+| w:voiceo
      w:want+their w:who+know w:|+aument w:|+deixa w:|+escrib w:|+have w:|+mira w:|+necesi
      w:|+refact w:|+reorga w:|+you
  - weight: 0.09
    features: >
      field:databases field:localisation? field:user_interfaces? w:000 w:able w:able+to w:addres+|
      w:anyone+who w:anythi+| w:arquiv w:backgr w:be+able w:best w:cada+vez w:carrit+| w:check
      w:clinic w:como+| w:con+codigo w:constr+| w:contad+de w:contro+| w:cookbo w:cursor w:de+espera
      w:de+novo w:de+reserv w:decode+| w:depth w:design+screen w:differ+| w:disagr+about w:doc+|
      w:egg w:else+s w:enough+for w:espera w:every+time w:everyw+| w:examen w:extern w:family
      w:favor w:flow+| w:flutte w:for+recurr w:found w:fuga w:fuga+de w:get w:half w:hash w:hay+fuga
      w:haz+que w:i+forget w:id w:imprim w:in+my w:introd w:is+down w:justif w:keep+playin w:kick
      w:kid w:kit w:lay+it w:mail+| w:menu w:mi+cuenta w:mira+que w:navega w:necesi+que w:our+xml
      w:owner w:parame w:partit w:paymen w:people+use w:pictur+| w:pixel w:primer w:primer+|
      w:provin w:proxim w:que+aviso w:que+client w:que+eu w:quem+foi w:redond w:reinte w:say+she
      w:seller w:send+| w:shard w:sheet w:shoppi w:siguen w:thousa w:three+plan w:tick w:tienen
      w:tienen+que w:to+say w:top w:tv w:unit w:verifi w:versao w:versao+| w:vez+de w:wait+|
      w:websoc w:when+my w:whoeve w:year+| w:yet w:you+re w:|+all w:|+aplica w:|+contro w:|+everyw
      w:|+expose w:|+introd w:|+junta w:|+justif w:|+lista w:|+log w:|+people w:|+put w:|+quem
      w:|+shard w:|+sus w:|+weekly w:|+workfl
  - weight: 0.08
    features: >
      act:describe act:mend>requirements w:1+2 w:12+| w:accent w:accent+| w:actual w:add+test
      w:allowe+to w:antigo+contin w:aplica+| w:arregl w:at+my w:bad w:badge+| w:binari w:book+|
      w:botao w:built w:button+| w:caduqu w:calcul w:can+| w:case+sensit w:come+back w:copiar
      w:crea+pantal w:data+| w:de+baja w:de+outra w:descob+que w:dictio w:dos+person w:each+role
      w:edit w:else w:en+lector w:en+movil w:entrar w:equipo w:for+later w:from+us w:gate w:gate+|
      w:glob w:haga w:have+that w:head w:horari+| w:hoster w:imposs w:includ w:indepe w:index
      w:ingred w:inicia w:inside w:instea+| w:is+none w:is+so w:large w:ligado w:linea+del
      w:make+that w:mentio+in w:mezcla w:minuto+| w:modo+oscuro w:monthl w:muestr w:nem w:no+idea
      w:nombre+del w:not+get w:novo+| w:nuevo w:numero+de w:oculta w:oculta+| w:off+by w:one
      w:only+me w:or+not w:oscuro w:out+how w:overfl w:pantal+para w:partir w:passo+passo w:pay
      w:pdf w:people+keep w:person+| w:phone+| w:pierde w:pin+down w:pista+| w:plain w:planne+pick
      w:podcas w:pon w:por+evento w:por+sms w:port w:possib w:previo w:princi w:produc+| w:projet
      w:projet+| w:que+le w:reopen w:requir+| w:ruim w:rule w:sabe+por w:saem w:salen+en w:saved+|
      w:say+why w:se+guarda w:search+my w:securi+camera w:select w:self+hoster w:seller+| w:sensit+|
      w:sessao w:set+it w:she w:she+could w:show+me w:sistem+| w:slug w:src w:stall+at w:star+rating
      w:still+get w:suban w:ta w:table+in w:take+minute w:tambie w:tem+que w:termin w:they+should
      w:timeou w:titulo w:to+anothe w:to+regist w:to+use w:to+what w:token+| w:tudo+| w:turned
      w:unders w:unit+test w:unread w:up+at w:visiti w:wait w:where+they w:will+not w:workin+|
      w:xml+import w:|+admin w:|+aluno w:|+baixa w:|+bot w:|+button w:|+cookie w:|+each w:|+editar
      w:|+hoje w:|+invite w:|+keepin w:|+lock w:|+mentio w:|+pon w:|+quiero w:|+rodape w:|+self
      w:|+slug w:|+split w:|+test
  - weight: 0.07
    features: >
      w:1+item w:404 w:accoun+| w:added w:allowe w:alumno w:ambien w:analyt w:anidad w:anidad+|
      w:aparec+como w:aparec+no w:approa w:arm64 w:as+its w:asiste w:atrasa w:autoco w:back+|
      w:baja+| w:banner w:bar w:behalf w:below w:bucket w:calcul+de w:callba+| w:can+change
      w:can+use w:casa+| w:catalo w:chart w:clave+de w:code+come w:config+| w:consta w:conten
      w:could+read w:creati w:cria+tela w:cubrel w:cursor+| w:dalton w:dato+| w:de+horari w:descue
      w:deveri w:digita w:doc w:draggi w:each+run w:edit+| w:editen w:editor w:ejempl w:en+navega
      w:encodi w:encryp w:encryp+stored w:encuen w:endere w:escrib+test w:even w:even+though
      w:existi w:faltam w:faltam+teste w:favor+| w:flutte+| w:folder+| w:for+everyo w:for+managi
      w:for+that w:foreve w:forget w:form+| w:format+de w:forwar w:free w:from+math w:from+one
      w:get+in w:global w:grande w:guarda+| w:guide+| w:head+| w:hypoth w:identi w:implem+it
      w:in+each w:in+search w:in+to w:instal+| w:instan w:inteir+| w:interv w:it+should w:it+work
      w:kitche w:limite+| w:managi w:match w:math w:math+random w:meant w:meant+for w:member
      w:my+head w:nan w:navega+| w:ningue w:no+distin w:no+tiene w:not+be w:nota+| w:off+from
      w:off+| w:on+badge w:on+our w:onto+it w:otra w:otra+| w:our+instal w:our+own w:pacien w:pagina
      w:para+de w:paso+para w:paso+paso w:pedind w:phone+number w:placa w:playli w:plural
      w:por+correo w:pres w:privat+note w:produc+review w:proof w:proxim+trimes w:proxy+| w:proyec
      w:puede w:pupil w:pytest w:quebra+| w:random w:read+only w:readme+| w:redo w:redsy w:reestr
      w:reorde w:repo w:robo w:safari w:screen w:seguin w:self w:ser w:servid w:shared w:side
      w:sideba w:signed+in w:soma w:sorted w:stagin w:stall w:struct w:tal w:tal+cual w:tamper
      w:tap+| w:team+| w:tenant w:three w:tiene w:to+stop w:trabaj w:tree w:treino w:trimes+|
      w:trust w:twelve w:up+with w:v1 w:valor w:ve w:vier w:vuelta w:walled w:walled+off w:way+for
      w:week w:weeken w:weeken+| w:weigh w:weigh+up w:when+there w:whenev w:wipe w:with+their
      w:workfl w:you+are w:|+accept w:|+autoco w:|+botao w:|+calend w:|+coloca w:|+cubrel w:|+depend
      w:|+faltam w:|+inclui w:|+inform w:|+modulo w:|+ningue w:|+privat w:|+qualqu w:|+quien
      w:|+redo w:|+reestr w:|+robo w:|+screen w:|+server w:|+sin w:|+start w:|+table w:|+they
      w:|+weigh w:|+whoeve w:|+ya
  - weight: 0.06
    features: >
      act:alter>checks act:devise>other act:mend>documents field:identity+ manner:settled
      manner:settled? w:1+1 w:2022 w:2022+| w:30 w:40 w:acerta w:album w:alongs w:altern+|
      w:ao+mesmo w:apagar w:api+key w:api+with w:app+just w:archit w:arrive+| w:artist w:as+well
      w:at+end w:atuali w:automa+| w:away+| w:backup+| w:been w:behalf+| w:both+set w:both+side
      w:both+| w:can+tell w:catch+up w:classe w:codigo+por w:coming w:compra+| w:coorde w:copia
      w:copia+| w:copy w:copyri w:copyri+year w:covera w:cree w:cree+| w:ctrl w:cuando+se w:curren
      w:de+api w:de+produt w:deberi+poder w:deploy w:descri+how w:direcc+de w:disena+| w:disk+|
      w:dispos w:dos+vece w:driven w:durati w:em+csv w:empiez w:enviad w:escape w:estari
      w:everyo+else w:export+| w:extrat w:featur+| w:figure w:firmwa+| w:fixa w:float w:foi w:for+my
      w:for+year w:for+| w:foto w:foto+de w:garant w:garant+que w:give+up w:graphq w:has+been w:high
      w:househ w:if+one w:if+you w:in+new w:inclui+| w:integr+test w:is+set w:is+wall w:it+ought
      w:itself w:itself+| w:know+what w:knowin w:langua w:ligado+| w:link w:llegan w:lookup w:main
      w:marcar w:matche w:media w:mejora w:member+| w:mesmo+tempo w:meu w:micros w:minimu w:minu
      w:missin+from w:month+s w:nadie+encuen w:new+tab w:ni+se w:no+hay w:noite w:nombre+de
      w:of+docume w:ofx w:on+every w:on+my w:on+user w:one+or w:ontem w:out+my w:out+to w:out+which
      w:painel w:para+que w:pela w:percen w:photo w:pie w:pin+| w:poe w:ponla w:pressi w:proyec+|
      w:prueba+para w:que+adivin w:recarg w:reconn w:red w:replac+| w:repo+| w:resear+how w:restab
      w:restar+| w:right+to w:runboo w:s+behalf w:say+invali w:scrape w:search+engine w:sent w:serve
      w:should+only w:signed+out w:solo w:somem w:someth+about w:sortin w:start+on w:string w:sube
      w:submit w:suma w:svg w:tecla w:telefo+de w:telefo+| w:tell+which w:teste+de w:teste+garant
      w:than w:these+day w:those w:thumbn w:to+field w:to+match w:to+top w:traceb w:typed w:unidad
      w:unidad+| w:up+when w:upgrad w:use+| w:usuari+no w:v2 w:vai w:ventan w:vez+que w:viewer
      w:webhoo+| w:weight w:were w:widget w:wiki w:work+on w:would+be w:x w:|+acerta w:|+appoin
      w:|+arregl w:|+delete w:|+descob w:|+direcc w:|+figure w:|+genera w:|+hasta w:|+histor
      w:|+hotel w:|+invita w:|+last w:|+mejora w:|+mobile w:|+mostra w:|+muestr w:|+never w:|+nosso
      w:|+on w:|+only w:|+page w:|+poe w:|+ponla w:|+re w:|+separa w:|+sube w:|+tecla
  - weight: 0.05
    features: >
      field:credentials+ field:databases+ field:dependencies? field:games field:mobile w:0+0 w:25
      w:a w:acabam w:accide+| w:aconte w:airflo w:all+over w:aluno w:aparec+inteir w:api+para
      w:aplica+en w:arm w:arquiv+do w:as+they w:ask+for w:at+3 w:author w:away w:be+set w:biblio
      w:bien w:block w:borra w:by+callin w:cada+franqu w:cadena w:cadena+de w:camera w:caminh
      w:can+open w:case+| w:catch w:cero w:cero+| w:clas w:comple+en w:conexi w:consol+| w:copie+|
      w:corrid+| w:cover+it w:crashe w:cual w:dag w:de+ler w:de+otra w:de+relato w:dentro
      w:desde+que w:deslig+| w:despue+| w:digest w:direct+| w:domain+| w:donde+dueno w:dump
      w:durati+| w:elemen w:elija w:elija+que w:en+cada w:engine w:engine+| w:enlace+del w:entire
      w:entrie w:envia w:errata w:estar w:estour w:even+when w:evento w:exit w:factur w:failin
      w:figure+out w:firefo w:firefo+| w:footer w:for+free w:for+them w:foreve+| w:franqu w:frete
      w:from+rest w:front+door w:got w:grafan w:grafic+de w:grocer w:groupe w:groupe+by w:hardco
      w:has+finish w:hostna w:hostna+| w:ignore+case w:import+from w:includ+it w:includ+| w:ingest
      w:inteir+em w:intern+| w:into+one w:invent w:is+for w:jest w:keyboa w:lay w:left w:let+custom
      w:libro w:libro+puede w:livre w:loggin w:low w:may+ever w:mayore w:mayore+no w:meal w:mejor
      w:micros+| w:module w:move+it w:neithe w:networ+| w:ningue+sabe w:nivel w:no+compro w:none
      w:num+servic w:office w:on+arm w:on+both w:on+calend w:one+instal w:operat w:our+markdo
      w:outra+pessoa w:pantal+donde w:para+parcei w:parte w:pasar+| w:paso w:passin w:passwo+|
      w:pedir+cita w:pessoa w:pharma w:picker+| w:pixel+| w:plu w:pode+enxerg w:portal w:possib+|
      w:postin w:practi w:previe+| w:privad w:put+togeth w:q w:rara w:raton w:red+| w:reject
      w:requir w:requis+de w:reserv+| w:reshap w:resolv+| w:rework w:runboo+for w:s+no w:salida
      w:say+| w:school w:score w:screen+for w:second+becaus w:see+| w:sensor w:servic+centra
      w:sesion w:seu w:sh w:sh+| w:share w:ship+| w:shoppe w:sideba+| w:sin w:sixty w:skip w:so+it
      w:still+open w:storef w:streak w:tabla w:take+it w:tarde w:target w:tela+de w:tela+|
      w:that+expire w:thi+projec w:thing+that w:tira w:to+anybod w:to+my w:to+read w:toca
      w:token+are w:too+small w:total+| w:traceb+| w:traili w:trata w:tre+vece w:trimes w:twice+when
      w:two+| w:una w:usable w:user+| w:userna w:variav w:vazia w:vece w:video w:viewed w:vuelva
      w:waitin w:wall w:warnin w:way+of w:we+ask w:we+import w:when+player w:whole w:worksp+| w:ya
      w:year+of w:zip w:|+acabam w:|+acresc w:|+browse w:|+comand w:|+deslig w:|+duplic w:|+for
      w:|+health w:|+hold w:|+ignore w:|+integr w:|+lay w:|+librer w:|+logo w:|+migrat w:|+muda
      w:|+onde w:|+open w:|+passin w:|+reshap w:|+retry w:|+si w:|+snapsh w:|+spec w:|+staff
      w:|+stock w:|+swap w:|+tira w:|+trata w:|+upload w:|+voiceo
  - weight: 0.04
    features: >
      act:settle field:cloud_costs? field:mobile? field:testing+ manner:wish manner:wish? w:100
      w:acaba w:admin+| w:after+pastin w:ajusta w:any+more w:argume w:arrive w:as+foto w:at+time
      w:authen w:avalia w:aviso+de w:aware w:aware+call w:balanc w:banco+| w:behind+| w:belong+to
      w:blog w:botao+de w:both w:buyer w:by+side w:c w:callin+endpoi w:can+call w:can+still w:cashie
      w:caught w:centra w:centra+| w:charge+custom w:chave w:checke w:chunk w:club w:colour
      w:colour+| w:come+from w:comeca w:coment+| w:como+restau w:compos w:compro+de w:con+lector
      w:congel w:conser+| w:cor w:count+is w:counte+as w:covera+| w:cpf+dos w:cuando+hay w:da+fila
      w:da+para w:dbt w:de+cuenta w:de+entrad w:de+progre w:de+redond w:decide+que w:decima
      w:decima+| w:demues w:demues+que w:dentro+da w:depart w:descar w:descri+old w:device w:dialog
      w:dice w:differ+custom w:direcc+| w:disagr w:do+client w:do+fuso w:docume+como w:domain w:dua
      w:dua+veze w:early w:else+| w:em+servic w:emplea w:en+titulo w:end+to w:entrad w:entrad+|
      w:entrar+| w:env w:error w:error+de w:eso w:esta+abando w:ex w:export+to w:expose w:extens
      w:eye+| w:fase+| w:favico w:faz+troca w:ficam w:fix+it w:flight w:flight+| w:for+flight
      w:for+missin w:foto+dos w:fotogr w:fotogr+| w:from+| w:funcao w:fuso w:fuso+horari w:game+is
      w:grande+| w:guest w:harden w:has w:have+one w:have+severa w:hay+solo w:help w:hidden w:hold
      w:html w:image+| w:incluy w:ingle w:into+someth w:invoic+| w:is+on w:is+still w:isolat
      w:it+all w:it+one w:it+possib w:it+with w:iten w:janela w:just+by w:just+make w:key+|
      w:last+month w:leitur w:leitur+| w:let+people w:let+you w:letter w:letter+| w:linter w:list+of
      w:list+on w:lista+vazia w:live+in w:live+update w:mainte w:manage+| w:mano+| w:many
      w:markdo+render w:member+s w:meno+| w:mensag w:mese w:mesma w:migra+para w:mil w:misma
      w:mistur w:mobile w:mobile+app w:mod w:monito w:more+than w:more+| w:motiva w:my+pi w:nested
      w:new+user w:newest w:nightl+batch w:no+sabe w:nombre+| w:not+start w:note+| w:null w:number+|
      w:of+file w:of+loadin w:of+text w:offlin+| w:on+call w:on+order w:on+same w:on+window w:once+|
      w:organi w:our+servic w:out+at w:oye w:pagina+para w:panda w:parser+de w:parte+| w:passke
      w:pastin w:path w:path+| w:patien w:paying w:pedido+como w:pela+api w:pela+primei
      w:permit+export w:player+has w:pointe w:postgr+| w:presup w:presup+| w:price+are w:primei+vez
      w:princi+| w:propia w:puede+hacer w:punto+| w:put+it w:py w:quanti w:que+demues w:que+devuel
      w:querer w:query w:questi w:quiero w:quital w:rail w:range w:rating w:recebe w:reconn+|
      w:record w:redond+| w:refact w:refres w:reinte+| w:reorga+| w:repeti w:repite w:reset+email
      w:respec w:respon+| w:retrie w:revien w:revien+con w:revoke w:right+now w:right+| w:ring
      w:roda w:rodar w:rotar w:routin w:row+| w:saem+com w:saida w:saida+| w:sao w:save+| w:saved
      w:scope+| w:se+pueda w:segfau w:sensit w:servic+de w:shortc w:show+it w:show+up w:side+by
      w:sidewa w:siempr w:siempr+| w:signat w:signin w:sigue w:simpli w:some+sort w:song w:spinne
      w:start+with w:stdin w:stoppe w:street w:struct+for w:su+propia w:suspen w:sustit w:syntax
      w:tarjet w:te w:team+s w:tempo+| w:text+| w:that+must w:that+out w:they+arrive w:timezo
      w:timezo+aware w:titulo+de w:to+end w:to+for w:to+seller w:toda+as w:todo+| w:token+do
      w:token+in w:tomorr+s w:transf+betwee w:treat w:tv+| w:update+readme w:url+can w:user+do
      w:user+input w:utcnow w:vacia w:vacio w:vacio+| w:valida+| w:varian w:vea w:venda w:veo
      w:we+get w:we+lose w:what+you w:with+separa w:work+out w:z w:zoom+para w:|+actual w:|+ajusta
      w:|+avalia w:|+cashie w:|+copyri w:|+correc w:|+da w:|+docker w:|+encuen w:|+everyt w:|+from
      w:|+got w:|+lab w:|+loggin w:|+medica w:|+merge w:|+nice w:|+nightl w:|+order w:|+otra
      w:|+pantal w:|+parser w:|+passa w:|+plu w:|+profes w:|+pupil w:|+quital w:|+readme w:|+rename
      w:|+requir w:|+respec w:|+revoke w:|+rework w:|+segfau w:|+select w:|+send w:|+simpli
      w:|+someth w:|+spinne w:|+suspen w:|+that w:|+thing w:|+token w:|+whatev
  - weight: -0.04
    features: >
      act:ask>requirements act:devise>requirements act:make>decisions w:2+millio w:5+| w:acresc
      w:aftern+| w:arquit+| w:at+anothe w:atribu w:branch+agains w:budget w:busine+rule w:conseg+ler
      w:correc w:de+sistem w:de+trocar w:delive+| w:descri w:desenh+arquit w:dime w:direto w:do+for
      w:doi w:duckdb w:em+que w:emaile w:esquec w:estamo w:etapa+| w:event w:eye w:fine w:fiscal
      w:forgot+passwo w:game w:import+| w:in+as w:inicio+| w:inside+our w:is+that w:issue+|
      w:it+sound w:json w:junta w:land w:laptop+| w:locals w:locals+| w:locked+note w:log+in
      w:logado w:mandar w:me+if w:mean w:meilis w:menu+latera w:migrat+from w:missin w:my+locked
      w:nat w:ningue+entend w:now+| w:offer+them w:one+databa w:ought w:planne w:platfo+| w:por+|
      w:price+| w:prisma w:probar+en w:queda+fuera w:read+my w:regist w:regret w:render+| w:resche
      w:revisa+si w:run+it w:scanne w:scenar+for w:segura w:sketch+it w:so+na w:spell w:surviv
      w:that+keep w:time+zone w:to+offer w:tracke+offer w:under w:up+| w:user+storie w:using
      w:verdic+| w:what+do w:what+our w:where+would w:with+what w:would+have w:yarn w:you+find
      w:|+ante w:|+driver w:|+includ w:|+mark w:|+three
  - weight: -0.05
    features: >
      act:describe>other field:system_structure? manner:irreversible manner:irreversible? w:abando
      w:about+to w:agree w:alguma w:algun w:anyone w:approv+| w:binary w:caso+raro w:ci w:click
      w:code+| w:compla w:correo w:cuaren w:cuaren+petici w:decide+what w:define w:detail w:diagno+|
      w:diff w:do+to w:doe+not w:doe+| w:doi+| w:edge w:editar+| w:editor+| w:email+to w:enough+|
      w:entreg w:errado w:etique+| w:fiftee w:find w:findin+only w:fluxo w:for+handwr w:good+enough
      w:handwr w:health+record w:i+could w:if+someon w:import+de w:in+review w:is+cancel w:jump
      w:layer w:layout+for w:lectur w:level+| w:librar+| w:manage w:mano w:matric w:me+how
      w:meu+jogo w:mile+de w:mode+| w:my+eye w:notifi+| w:nova w:on+it w:open+app w:open+source
      w:ordina w:outro+usuari w:outsid w:over+three w:pager w:para+probar w:pasan w:passwo+flow
      w:place w:play w:pondri w:por+outro w:priori w:procur w:propos+how w:prueba w:pull+reques
      w:que+deberi w:que+entra w:que+fica w:read w:refato w:result+| w:review+my w:s+data w:scenar
      w:se+passar w:se+perde w:senha w:senha+| w:set w:shape w:should+offer w:strang w:strate
      w:surviv+| w:tenemo w:teste+do w:that+| w:they w:think+it w:to+double w:to+me w:to+ordina
      w:transa w:travel w:trip w:try+to w:usuari+| w:vendor+| w:ver w:verdic w:way+back
      w:whethe+they w:with+per w:write+requir w:wrong+thing w:|+aguant w:|+averig w:|+bad w:|+define
      w:|+findin w:|+given w:|+quai w:|+sessio w:|+tenemo w:|+try w:|+work
  - weight: -0.06
    features: >
      act:compare>designs w:aftern w:any+way w:anythi+about w:area+do w:arquit+de w:bill+| w:break
      w:breaki w:can+reach w:commen w:como+modela w:criter+on w:dato+con w:dato+de w:de+inicio
      w:define+escopo w:demo w:differ+way w:doe+anythi w:doe+pdf w:draft+| w:each+other w:earn
      w:earn+place w:entry w:entry+| w:estava w:estava+logado w:europe w:existe w:famili
      w:first+time w:food w:from w:gato w:gato+| w:get+it w:given w:hace w:he w:i+do w:invite
      w:ja+estava w:kb w:leitor+de w:level w:local w:logado+contin w:met w:met+or w:model+for
      w:money w:mundo w:must+not w:na+api w:nessa w:new w:offer w:other+| w:overvi w:panel+de
      w:plan+only w:portug w:prd w:prefer+| w:pull w:put w:que+es w:quem+ja w:read+our w:read+|
      w:recurr+event w:report+back w:restau w:scope w:see+first w:seeing w:sincro+| w:so w:stage+|
      w:tarea w:templa w:though w:throug w:to+get w:todo+mundo w:transl w:trocar w:voce w:volume
      w:vue w:vue+| w:want w:want+my w:we+only w:what+to w:where+should w:will+be w:would+|
      w:|+check w:|+descri w:|+essa w:|+find w:|+go w:|+leitor w:|+priori w:|+sem
  - weight: -0.07
    features: >
      act:examine>checks field:product_planning+ w:5 w:abre+app w:alguem+conseg w:aponta+proble
      w:app+pela w:arrow w:assist w:averig w:before+any w:cenari w:check+whethe w:ci+| w:cluste+|
      w:curren+| w:date+that w:de+segura w:demo+| w:depend w:draw w:drop w:edge+case w:emitir
      w:emitir+nota w:entra+| w:es w:essa w:etapa w:fallan w:find+edge w:findin w:fine+|
      w:for+exchan w:format+for w:gap w:get+at w:happen w:hole w:inform w:ja w:know+it w:latera
      w:link+de w:listin+page w:modela w:mudari w:must+have w:nota+fiscal w:notifi w:nurse+s w:odd
      w:on+each w:on+how w:on+one w:our+user w:out+wrong w:pantal+de w:para+emitir w:people+| w:pi
      w:place+| w:que+cambia w:quicke w:remind w:restau+| w:second w:spell+out w:ten+second w:tester
      w:text+in w:there+standa w:they+d w:three+servic w:throug+it w:usuari w:vale+pena w:weekly
      w:what+exist w:when+order w:word w:write+down w:|+arrow w:|+keep w:|+mock w:|+nos w:|+por
      w:|+reescr w:|+see w:|+spell w:|+tiene w:|+transl w:|+under w:|+vale w:|+why
  - weight: -0.08
    features: >
      act:examine>designs act:examine>other field:system_structure manner:sweeping manner:sweeping?
      w:20 w:4+| w:about w:alcanc w:anunci+| w:at+our w:blueto w:can+keep w:conta+de w:depend+on
      w:detect w:doe+that w:draw+up w:every+module w:ficar w:going+back w:growin w:had w:holida
      w:how+would w:in+docume w:in+one w:it+goe w:it+lose w:kiosk w:land+on w:layer+| w:left+in
      w:lista+de w:losing w:me+where w:me+| w:my+note w:my+wall w:nuestr w:ocr w:offer+| w:out+of
      w:packag+| w:parent+portal w:petici+de w:printi w:propoe w:redi w:reorga w:saying
      w:should+pickin w:should+| w:so+much w:state w:ten+minute w:that+it w:there+any w:they+see
      w:thing+on w:vale w:vendor w:we+actual w:well w:what+doe w:what+parent w:what+we
      w:withou+breaki w:work+with w:|+draw w:|+or w:|+plante w:|+precis w:|+propoe w:|+regist
      w:|+tem w:|+todo
  - weight: -0.09
    features: >
      act:settle>requirements w:accoun w:alguie w:archit+| w:are+they w:backen w:bookin+| w:candid
      w:case+for w:cobert w:could+one w:differ w:dividi w:docume+it w:event+| w:failed w:failed+|
      w:fala w:for+thi w:game+| w:get+back w:get+me w:has+to w:it+claim w:it+into w:le w:leafle
      w:librar w:loadin w:long w:lost w:month+| w:nos w:nothin w:of+scope w:offlin+mode w:on+phone
      w:one+go w:option+are w:order+is w:pago w:prefer w:releas+candid w:sei w:should+we w:slice
      w:sus w:tempor w:there+| w:thi+commit w:to+servic w:told w:transf w:trip+up w:venta w:view+for
      w:we+ve w:well+enough w:what+person w:will w:wordin+| w:|+data w:|+idea w:|+link
  - weight: -0.1
    features: >
      act:examine>decisions w:back+in w:become w:bug+it w:claim w:compro+para w:con+teclad w:daily
      w:daily+| w:de+correo w:differ+thing w:doctor w:ela w:ele w:empty w:empty+| w:explai
      w:for+offlin w:glove w:glove+| w:go+wrong w:how+we w:in+editor w:it+in w:item w:jogo
      w:launch+| w:leave w:mapa w:migrat w:month w:naviga w:nothin+| w:only+have w:pagina+de w:pena
      w:people+see w:pesqui w:quebra w:reach w:report+page w:reposi+| w:screen+| w:scroll w:seguro
      w:solo+con w:sua w:substi w:tap w:teache w:teclad w:teclad+| w:there+s w:thermo w:think+of
      w:to+one w:video+call w:vulner+| w:we+say w:wear w:wear+glove w:what+each w:where+it
      w:|+contra w:|+de w:|+nothin w:|+packag w:|+quero w:|+se w:|+star w:|+transf w:|+wareho
  - weight: -0.11
    features: >
      act:settle>decisions field:dependencies w:at+first w:behave w:behavi+| w:boton w:bus+|
      w:card+| w:care w:checko w:compar+| w:comput w:day+| w:deve+ficar w:diz+que w:do+someth
      w:do+we w:done+mean w:easy w:everyo w:fixed w:fixed+| w:gift w:give+me w:happen+when
      w:holida+| w:impost w:impost+| w:it+easy w:keyclo w:keyclo+| w:list+what w:mean+for w:mock+up
      w:mornin+| w:my+downlo w:my+recipe w:not+do w:of+them w:pickin w:podem w:probar+mano
      w:quero+sua w:quiet w:quote w:run+throug w:s+clear w:should+try w:si+es w:so+we w:that+s w:too
      w:use+it w:value w:value+| w:what+done w:what+someon w:with+| w:wordin w:|+cut w:|+error
      w:|+explai w:|+point w:|+slice w:|+sugges w:|+there w:|+withou
  - weight: -0.12
    features: >
      w:ante w:before+we w:can+they w:celula+| w:claim+to w:codeba w:column+| w:conclu w:could+go
      w:cron w:dame+lista w:de+tarea w:do+not w:drag+| w:fuera+| w:gasto w:get+us w:idea+|
      w:is+suppos w:layout+| w:loadin+| w:lost+their w:me+which w:nadie w:nota w:nuestr+modelo
      w:of+api w:of+thing w:ordem w:orm w:passa w:pensam w:platfo w:pra w:printe w:proble+| w:reescr
      w:risky w:sentid w:servic+| w:someth+is w:step+| w:tengo w:test+plan w:try+| w:turn w:untang
      w:vulner w:who+lost w:yoga w:|+everyo w:|+pensam w:|+record w:|+suppor
  - weight: -0.13
    features: >
      act:make>requirements w:acceso w:all w:aos w:around+for w:as+altern w:busine w:casa
      w:do+agenda w:done w:down+to w:drag w:ecra w:few w:it+let w:lote w:maplib w:maplib+para
      w:might w:multi w:one+at w:para+valida w:pick+up w:poke w:precio w:price w:provid w:que+hacer
      w:que+probar w:read+up w:shift+| w:should+they w:to+know w:touche w:|+any w:|+existe w:|+scope
      w:|+securi w:|+survey
  - weight: -0.14
    features: >
      w:alcanc+| w:answer w:approv w:barra w:before+anyone w:bigges+custom w:busca w:card+detail
      w:com+as w:comerc w:concre w:concre+que w:de+dato w:de+sms w:del+client w:deserv w:double+|
      w:email+from w:escopo+da w:faz w:feel+on w:fosse w:have+look w:heroku w:histor+de w:invest+|
      w:jwt w:mai+claro w:matter w:matter+| w:mornin w:must w:nossa w:of+it w:our+bigges w:overni
      w:overni+| w:partne w:people+to w:perigo w:planni w:printe+| w:proble w:razona w:state+for
      w:subscr w:techni w:thing+to w:to+add w:to+| w:update+| w:view+of w:weekly+| w:|+com
      w:|+concre w:|+convie w:|+five w:|+invest
  - weight: -0.15
    features: >
      act:examine>requirements w:abused w:abused+| w:answer+| w:ask+| w:barcod+| w:branch w:client+|
      w:codigo w:con+cada w:cupon w:custom w:custom+| w:de+compro w:de+mapa w:de+pago w:do+anunci
      w:ele+| w:entre w:estima w:gift+card w:hacer w:in+json w:invali w:json+column w:layout
      w:ledger w:making w:me+checkl w:music w:pausa w:pausa+| w:precis+de w:previe w:quiero+que
      w:romper w:semana w:size+| w:star w:thing+we w:throug+how w:to+first w:varia w:|+busca
      w:|+pull w:|+qual w:|+saca w:|+tengo w:|+where
  - weight: -0.16
    features: >
      act:make>other w:auth0 w:auth0+| w:back w:baixar w:banco w:bus w:compar+keyclo w:compra w:cope
      w:de+usar w:exclui w:finish w:for+us w:from+my w:from+other w:github+| w:grow w:grown
      w:inform+| w:licenc w:model+| w:nota+de w:one+run w:ordena+por w:point+out w:regrou
      w:regrou+it w:retry+logic w:saca w:should+not w:solved w:teste w:them+in w:tudo+que w:usa
      w:vanish+| w:vez+| w:|+auth0 w:|+can w:|+one w:|+pesqui w:|+regrou w:|+review w:|+though
  - weight: -0.17
    features: >
      field:observability? manner:later manner:later? w:asked w:back+to w:calcul+| w:code w:codigo+|
      w:como w:conseq w:conseq+| w:contra w:contra+| w:cope+with w:cosa w:dashbo+| w:de w:de+homolo
      w:del w:desist w:fila w:haz w:homolo w:in+for w:invest+que w:know w:lo+que w:meio w:meio+do
      w:orm+| w:plante w:put+them w:raspbe w:raspbe+pi w:rich w:rich+text w:se w:shorte w:so+quero
      w:storie+| w:text+editor w:thi+| w:to+try w:up+on w:util w:|+con w:|+haz w:|+licenc w:|+no
  - weight: -0.18
    features: >
      w:algo+que w:archiv w:as+opcoe w:barcod w:carrin w:compar w:cron+| w:cuenta w:cuenta+|
      w:defini w:diz w:donde+se w:ejecut w:ella w:esse w:hundre w:mesmo w:nice w:not+instal w:nurse
      w:opcoe w:out+what w:produt w:real w:scroll+| w:text w:us+to w:us+| w:vanish w:where+to
      w:you+change w:|+so
  - weight: -0.19
    features: >
      field:accessibility? w:api+de w:api+| w:be w:celery w:commen+| w:critiq+it w:decent w:dia+|
      w:do+in w:flow+for w:github w:into+storie w:log w:loyalt+scheme w:no+one w:nosso w:pdf+librar
      w:scheme w:separa w:spread+| w:think+throug w:to+do w:we+know
  - weight: -0.2
    features: >
      act:ask>designs w:0+| w:app w:bigges w:codigo+de w:con+sus w:corrid w:double w:estan w:go+back
      w:if+that w:if+we w:ledger+to w:look w:meno w:perceb w:qual w:que+produt w:route w:sacar
      w:salvo w:should w:spread w:us w:usar w:volunt w:|+aponta w:|+drop w:|+price w:|+teache
  - weight: -0.21
    features: >
      w:aos+pouco w:b w:de+client w:dia w:doming w:doming+| w:expres w:gps w:limite w:onde w:pouco
      w:pouco+| w:s+right w:see w:seven w:shift w:six+month w:staff+wear w:table+for w:three+differ
      w:to+their w:vamo w:wareho+staff w:we+ll w:worth w:|+code w:|+estoqu w:|+name w:|+tauri
  - weight: -0.22
    features: >
      w:cada+uno w:de+public w:distin w:do+lancam w:fact w:forty w:go w:in+code w:invali+|
      w:is+single w:logic w:look+| w:me+what w:need+to w:pedido+de w:public+api w:recipe+box
      w:rewrit w:size w:someon+who w:to+put w:walk+me w:what+could w:with+cost w:wrappi w:|+fecha
      w:|+just w:|+look w:|+quebra
  - weight: -0.23
    features: >
      manner:vague manner:vague? w:audito w:audito+de w:de+barra w:develo w:electr w:esquem w:estoqu
      w:item+| w:look+at w:only+| w:out+whethe w:pasar w:printi+| w:reques+from w:route+| w:waitli
      w:walk w:|+archiv w:|+guarda w:|+printi
  - weight: -0.24
    features: >
      w:averig+si w:bill w:by+how w:caso w:dashbo w:defini+| w:draft w:keep+it w:ll w:llegar
      w:llegar+ver w:not+know w:of+what w:on+train w:passar w:passar+por w:rough w:say+which
      w:should+see w:single w:social w:stand+out w:train+| w:try+on w:trying w:would+not w:writte
      w:|+design w:|+rewrit w:|+turn
  - weight: -0.25
    features: >
      field:operations w:break+my w:claro+| w:dame w:de+pantal w:enough w:escopo w:especi w:how+you
      w:imagin w:intere w:movil w:our+| w:pago+| w:partid w:plano w:propon w:provee w:quero
      w:should+do w:small w:stage w:subscr+| w:valida w:volta w:|+dame w:|+imagin w:|+propon
  - weight: -0.26
    features: >
      act:compare>other w:access w:backlo w:bate+com w:data+model w:did w:grant w:help+me w:mislea
      w:nasty w:not+say w:opinia+| w:origin w:para+eu w:player w:que+se w:requir+for w:rival
      w:s+mislea w:say+what w:semana+| w:sua+opinia w:terraf w:where+are w:would+you w:|+faz
  - weight: -0.27
    features: >
      w:analis w:build+nothin w:de+codigo w:design w:do+carrin w:each+releas w:for+new w:includ+what
      w:into+piece w:isso w:of w:piece+we w:turn+my w:|+break w:|+set
  - weight: -0.28
    features: >
      field:machine_learning? w:anadir w:count+as w:deve w:for+our w:from+our w:hacer+| w:here+s
      w:how+should w:i+ll w:invest w:lancam+| w:like+our w:metric+for w:prepar w:really w:vended
      w:whethe+it w:write+spec w:|+nadie w:|+prepar
  - weight: -0.29
    features: >
      w:entend w:gantt w:love w:m+tempte w:movil+| w:notice w:probar w:relato w:tauri w:tempte
      w:tempte+to w:teste+| w:to+answer w:work
  - weight: -0.3
    features: >
      act:devise>decisions w:bug+| w:checkl+for w:do+| w:donde w:en+client w:fecha w:for+notifi
      w:i+d w:ordena w:other w:securi w:tracke w:was w:when+it w:wrong+| w:|+ordena w:|+plan
  - weight: -0.31
    features: >
      field:user_interfaces w:api w:better w:can+be w:checko+| w:de+verdad w:kill w:metric w:phase
      w:phase+| w:que+pide w:rewrit+or w:si w:verdad
  - weight: -0.32
    features: >
      w:bate w:coding+| w:das w:de+punto w:down+what w:em w:em+requis w:from+forum w:group+them
      w:honest w:it+feel w:lodash w:no+| w:primei+| w:progra w:progra+de w:punto w:recorr
      w:se+perdem w:tell+me w:tracki w:uno+| w:what+happen
  - weight: -0.33
    features: >
      w:algo w:goal w:going w:habit w:here+are w:rama w:real+| w:spec+for w:succes w:|+are
  - weight: -0.34
    features: >
      act:compare w:amenaz w:atacar w:cada w:client+en w:de+usuari w:del+modulo w:en+servid w:forum
      w:it+take w:migrac w:modelo w:modulo w:no+se w:nunca w:our w:perdem+| w:plan+for w:sharin
      w:temo w:train w:wishli w:|+e w:|+shortl
  - weight: -0.35
    features: >
      w:ai w:board w:criter w:finish+| w:nobody+notice w:servid+| w:stand w:thi+thing w:you+d
  - weight: -0.36
    features: >
      w:diagno w:do+what w:geocod w:how+much w:lo w:of+thi w:si+rama w:svelte w:usabil w:|+before
      w:|+client w:|+compar w:|+diz w:|+other
  - weight: -0.37
    features: >
      w:desemp w:estado w:explai+how w:for+real w:it+for w:opinio w:para w:que+podria w:thing+|
      w:trial w:why w:write+adr w:|+diagno
  - weight: -0.38
    features: >
      w:helped w:i+wish w:is+it w:keep w:keep+going w:levant w:monta w:view w:|+cada w:|+monta
  - weight: -0.39
    features: >
      object:designs w:feel+like w:forum+| w:modulo+de w:piece w:rank w:rank+them w:someth+i w:why+|
      w:|+rank w:|+solo
  - weight: -0.4
    features: >
      w:agains w:call w:lancam w:pedido w:perdem w:requis+| w:say w:texto w:these w:van w:|+lo
      w:|+loyalt
  - weight: -0.41
    features: >
      w:confer w:decide+| w:en+boton w:entreg+| w:negoci w:nine w:other+is w:region w:shortl
      w:with+that w:|+get
  - weight: -0.42
    features: >
      w:any w:entien+mejor w:nosotr w:survey w:verdad+|
  - weight: -0.43
    features: >
      w:chop w:coding w:cumple w:i w:java w:much w:que w:region+| w:revisa w:|+chop w:|+revisa
      w:|+walk
  - weight: -0.44
    features: >
      w:claro w:fun w:fun+| w:hardly w:hardly+any w:modelo+de w:of+trial w:say+whethe w:soport
      w:ticket+| w:trial+| w:we+can w:where w:|+hardly w:|+i
  - weight: -0.45
    features: >
      act:alter>documents act:alter>requirements manner:no_code manner:no_code? w:con+please
      w:estoqu+| w:fila+entre w:go+| w:histor w:in+order w:make+it w:pedido+| w:|+pro
  - weight: -0.46
    features: >
      act:ask>checks w:before w:feel w:me w:relato+|
  - weight: -0.47
    features: >
      w:can+do w:eu w:habit+tracke w:into w:out+from w:que+isso w:se+entien w:take+seven w:work+|
  - weight: -0.48
    features: >
      act:examine w:1+0 w:gimnas w:into+ticket w:please w:repart w:view+| w:we+keep w:|+recorr
  - weight: -0.49
    features: >
      act:write>requirements w:checkl w:missin+| w:sketch w:think w:van+| w:|+sketch
  - weight: -0.5
    features: >
      w:for+four w:idea+into w:mas w:que+gente w:teache+say w:to+log w:what+should w:|+is
  - weight: -0.51
    features: >
      w:say+it w:talk+me w:vs
  - weight: -0.52
    features: >
      manner:vague+ w:bug w:gente w:ll+do w:preco w:which w:|+should
  - weight: -0.53
    features: >
      w:brasil w:brasil+| w:client w:este w:pr+|
  - weight: -0.54
    features: >
      w:aponta w:app+de w:em+histor w:onboar w:pro+| w:threat w:threat+model w:|+threat
  - weight: -0.55
    features: >
      w:are+we w:someth
  - weight: -0.56
    features: >
      w:how w:podria
  - weight: -0.57
    features: >
      last:settle w:em+cada w:monta+plano w:opinia w:we+could w:what+are
  - weight: -0.58
    features: >
      w:difere w:loyalt w:|+what
  - weight: -0.59
    features: >
      w:de+teste w:more
  - weight: -0.6
    features: >
      w:guarda w:review+of w:sugere
  - weight: -0.61
    features: >
      act:ask>other field:security field:security? w:boceto w:critiq w:me+throug w:uno w:we+should
      w:|+critiq
  - weight: -0.62
    features: >
      w:ayudam w:thing w:|+ayudam w:|+me
  - weight: -0.63
    features: >
      act:write>decisions w:entien w:sobre+como w:talk
  - weight: -0.64
    features: >
      w:could w:group w:queria w:queria+que w:sobre w:|+queria
  - weight: -0.65
    features: >
      w:ticket
  - weight: -0.66
    features: >
      act:devise>designs w:en+histor w:model
  - weight: -0.67
    features: >
      w:|+nunca
  - weight: -0.69
    features: >
      w:decisi w:that+into
  - weight: -0.7
    features: >
      w:please+|
  - weight: -0.71
    features: >
      w:plataf w:plataf+| w:want+someth w:|+think
  - weight: -0.72
    features: >
      w:altern+to
  - weight: -0.74
    features: >
      w:requis w:|+how
  - weight: -0.75
    features: >
      manner:hands_off manner:hands_off? w:throug+what
  - weight: -0.76
    features: >
      act:devise
  - weight: -0.77
    features: >
      w:|+cuenta
  - weight: -0.8
    features: >
      w:|+here
  - weight: -0.82
    features: >
      w:what+|
  - weight: -0.83
    features: >
      w:here w:pr w:|+would
  - weight: -0.84
    features: >
      w:d
  - weight: -0.85
    features: >
      w:roteir w:whethe w:|+wirefr
  - weight: -0.86
    features: >
      w:pro
  - weight: -0.87
    features: >
      w:|+propos
  - weight: -0.88
    features: >
      w:what
  - weight: -0.89
    features: >
      w:thi w:|+doe
  - weight: -0.9
    features: >
      w:wish
  - weight: -0.91
    features: >
      w:plan w:|+list
  - weight: -0.92
    features: >
      w:for
  - weight: -0.94
    features: >
      w:audit+|
  - weight: -0.95
    features: >
      w:pequen w:we
  - weight: -0.96
    features: >
      w:try
  - weight: -0.98
    features: >
      w:propos w:|+talk
  - weight: -1.0
    features: >
      w:audit w:react
  - weight: -1.03
    features: >
      w:mai
  - weight: -1.05
    features: >
      w:se+que w:|+read
  - weight: -1.06
    features: >
      w:pide w:|+which
  - weight: -1.08
    features: >
      last:compare
  - weight: -1.12
    features: >
      w:idea
  - weight: -1.13
    features: >
      w:|+say
  - weight: -1.18
    features: >
      w:altern
  - weight: -1.19
    features: >
      field:product_planning field:product_planning? w:storie
  - weight: -1.2
    features: >
      w:would
  - weight: -1.23
    features: >
      w:or
  - weight: -1.35
    features: >
      act:ask w:featur w:plano+de
  - weight: -1.38
    features: >
      w:|+como
  - weight: -1.39
    features: >
      w:review
  - weight: -1.44
    features: >
      last:devise w:wirefr
  - weight: -1.5
    features: >
      object:decisions
  - weight: -1.53
    features: >
      object:requirements
  - weight: -1.61
    features: >
      manner:opinion manner:opinion?
  - weight: -1.62
    features: >
      w:ou
  - weight: -2.01
    features: >
      last:examine
  - weight: -4.16
    features: >
      mood:question
