# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -1.51
bands:
  - weight: 2.92
    features: >
      mood:statement
  - weight: 1.83
    features: >
      act:order
  - weight: 1.53
    features: >
      w:implem
  - weight: 1.36
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.15
    features: >
      w:|+let
  - weight: 1.09
    features: >
      act:alter>other
  - weight: 1.07
    features: >
      longer:20
  - weight: 1.06
    features: >
      w:start
  - weight: 1.03
    features: >
      w:slow w:what+do
  - weight: 0.98
    features: >
      w:|+implem
  - weight: 0.96
    features: >
      act:make>findings w:some
  - weight: 0.95
    features: >
      w:it+down
  - weight: 0.91
    features: >
      act:alter field:performance? w:comman
  - weight: 0.88
    features: >
      w:in
  - weight: 0.86
    features: >
      w:when
  - weight: 0.84
    features: >
      act:mend>other
  - weight: 0.82
    features: >
      w:fetch
  - weight: 0.81
    features: >
      longer:6
  - weight: 0.78
    features: >
      w:doe+thi w:|+move
  - weight: 0.77
    features: >
      w:what+doe
  - weight: 0.76
    features: >
      act:ask>term terms:1
  - weight: 0.75
    features: >
      act:make w:like+it
  - weight: 0.74
    features: >
      w:loader w:|+could
  - weight: 0.72
    features: >
      field:programming w:retry w:tell w:|+build
  - weight: 0.71
    features: >
      w:recupe
  - weight: 0.7
    features: >
      w:build w:nada
  - weight: 0.69
    features: >
      w:file w:in+import w:redesi w:|+redesi
  - weight: 0.68
    features: >
      w:until
  - weight: 0.67
    features: >
      w:crash+on w:panel+| w:perfil
  - weight: 0.66
    features: >
      w:me+| w:qualqu w:redise w:|+redise
  - weight: 0.65
    features: >
      w:export w:image
  - weight: 0.64
    features: >
      act:make>designs w:downlo w:error w:off
  - weight: 0.63
    features: >
      w:re
  - weight: 0.62
    features: >
      w:crash
  - weight: 0.61
    features: >
      field:identity? manner:and_build_it manner:and_build_it? w:script
  - weight: 0.6
    features: >
      w:is+there w:think+of
  - weight: 0.59
    features: >
      w:sem w:show
  - weight: 0.58
    features: >
      w:addres w:out+| w:proces w:should+be w:|+escolh w:|+replac
  - weight: 0.57
    features: >
      w:do+you w:medica w:start+up
  - weight: 0.56
    features: >
      w:mi
  - weight: 0.55
    features: >
      w:automa w:nao w:pin w:row w:title w:|+what
  - weight: 0.54
    features: >
      w:bot w:handle w:replac
  - weight: 0.53
    features: >
      act:mend w:cancel+| w:formul w:full w:panel w:twice
  - weight: 0.52
    features: >
      w:do+|
  - weight: 0.51
    features: >
      last:make longer:12 w:card w:cookie
  - weight: 0.5
    features: >
      object:findings w:rota w:servic w:since w:|+produc
  - weight: 0.49
    features: >
      act:make>other field:performance w:al w:ano w:deprec w:otro+| w:webhoo w:|+why
  - weight: 0.48
    features: >
      w:do+servid w:down+| w:found w:spec w:|+rename
  - weight: 0.47
    features: >
      act:alter>checks w:aparec w:calcul w:passwo w:por+que w:you
  - weight: 0.46
    features: >
      manner:upheaval manner:upheaval? w:agrega w:alread w:by w:cualqu w:logo w:site w:|+agrega
  - weight: 0.45
    features: >
      field:credentials? w:estao w:stop w:upgrad w:|+cambia w:|+make w:|+rememb
  - weight: 0.44
    features: >
      w:like w:quedo w:token w:|+my
  - weight: 0.43
    features: >
      act:prove w:dropdo w:funcio w:inteir w:na+pasta w:otro w:que+no w:|+confir w:|+not
  - weight: 0.42
    features: >
      w:perfil+| w:pulsar w:search w:vista w:while w:you+think w:|+new w:|+por w:|+remove w:|+since
  - weight: 0.41
    features: >
      act:write>checks last:alter w:add w:anexo w:confir w:medico w:que+falla w:rememb w:turn+up
      w:|+fix
  - weight: 0.4
    features: >
      w:appoin w:arrast w:batch w:buscad w:one+short w:verify w:|+delive
  - weight: 0.39
    features: >
      act:prove>other w:import w:lab w:output w:poder w:post w:premiu w:prueba+para w:qualqu+coisa
      w:|+constr
  - weight: 0.38
    features: >
      field:privacy? w:apunta w:cache w:cover w:falla w:home w:later w:new+user w:nombre w:postgr
      w:produc w:provin w:settin+page w:straig w:troca w:workin
  - weight: 0.37
    features: >
      w:2+| w:adapta w:builde w:escolh w:querem w:suite w:tempo w:token+for w:total w:|+ship
  - weight: 0.36
    features: >
      act:devise>term w:admin w:choose w:contro w:for+podcas w:interc w:logic w:most w:nobody+can
      w:openin w:pytest w:que+lo w:tutori w:where+i w:with+link w:|+troca
  - weight: 0.35
    features: >
      field:distributed_work? w:aceita w:acros w:can+not w:decode w:functi w:horari w:instea
      w:next+to w:page+on w:read+from w:resolv w:rodape w:them w:|+as w:|+take
  - weight: 0.34
    features: >
      manner:fault manner:fault? w:after w:can w:carry w:conver w:desde w:extrac w:ignore w:lock
      w:none+| w:redond w:rest w:retry+logic w:straig+into w:to+set w:what+change w:|+buscad
      w:|+delete w:|+querem
  - weight: 0.33
    features: >
      w:afford w:again w:al+pulsar w:each+time w:go+throug w:guided w:in+search w:numero w:page+to
      w:salen w:segund w:task w:you+can w:|+if w:|+user
  - weight: 0.32
    features: >
      w:actual+passwo w:can+read w:de+mi w:escrib w:first w:first+| w:header w:open w:pagame
      w:passwo+in w:print w:rehaz w:report w:su w:them+so w:visual w:widget w:xml w:|+choose
      w:|+cover w:|+rehaz
  - weight: 0.31
    features: >
      last:ask last:mend term:parts_of_a_program+ terms:2 w:ahora w:arrast+| w:clave w:email+addres
      w:folder w:indepe w:interf w:mesa w:my+tablet w:ni w:pantal w:patch w:rebuil w:sale w:scrub
      w:swap w:toda w:two w:with+one w:|+automa
  - weight: 0.3
    features: >
      manner:fault+ w:abrir w:attach w:como+funcio w:erase w:everyt w:field w:follow+it w:from+acros
      w:icon+is w:inclus w:nas w:pix w:ruta w:s+me w:stop+one w:to+any w:to+downlo w:verifi
      w:|+extrac w:|+vamo
  - weight: 0.29
    features: >
      act:examine>term w:appear w:com+teste w:consul w:decode+| w:do w:do+banco w:goe+straig
      w:let+me w:nada+| w:parent w:pasta w:reserv w:return w:they+can w:|+aceita w:|+melhor
      w:|+quiero w:|+use
  - weight: 0.28
    features: >
      act:alter>designs act:alter>term w:all+my w:author w:carve w:coloca w:custom+s w:dime w:forkin
      w:in+code w:is+cancel w:job w:just+tell w:last w:lookup w:matriz w:mitad w:note+| w:refaz
      w:send w:store w:tab w:tablet w:telefo w:unlock w:versio w:withou+forkin w:|+carve w:|+defaul
      w:|+permit w:|+refaz
  - weight: 0.27
    features: >
      field:credentials w:badge w:cancel w:con w:data+| w:escrit+| w:export+| w:hopele w:hopele+|
      w:isso+| w:line+| w:por w:privat w:quien w:restar w:run w:se+queda w:tile w:|+al w:|+verify
  - weight: 0.26
    features: >
      field:user_interfaces? object:documents w:aplica w:conser w:crea w:decemb w:docume w:e
      w:en+readme w:etique w:every+revisi w:failur w:first+run w:frete w:has w:keep+every w:left+|
      w:limit w:llegan w:make w:mode w:negati w:operat w:order w:ran w:reason w:revisi w:revisi+of
      w:search+| w:seria w:sube w:switch w:ventan w:zero w:|+conver w:|+crea w:|+dime w:|+escrib
      w:|+explai w:|+rebuil w:|+seria w:|+sube
  - weight: 0.25
    features: >
      act:examine>documents w:archit w:coming w:compan w:compil w:con+su w:contin w:delive w:for+it
      w:has+wrong w:holdin w:indepe+| w:it+first w:mode+that w:never w:pode w:reques w:so+i w:time
      w:vender w:visita w:way w:window+path w:with w:withou w:|+config w:|+parent w:|+right
  - weight: 0.24
    features: >
      last:prove w:00 w:accoun w:again+| w:allow w:app+| w:can+see w:conta+| w:copia w:cria
      w:de+otro w:de+redond w:de+| w:dotdot w:edicio w:eval w:everyb w:explai+how w:fixtur w:has+its
      w:just w:linha w:my+hand w:next w:no w:padrao w:port w:post+| w:screen+for w:site+| w:someth+|
      w:tap w:thousa w:tiny w:treino w:worksp w:|+adapta w:|+anyone w:|+contro w:|+cria w:|+muda
      w:|+show
  - weight: 0.23
    features: >
      act:make>decisions field:operations+ w:afterw w:afterw+| w:aunque w:built w:cartao
      w:conseg+fazer w:csv w:escrit+en w:even w:fake w:get w:icon w:interf+| w:its w:my+phone
      w:passe w:point w:progre w:row+| w:server w:them+| w:unused w:ux w:with+it w:worker w:|+create
      w:|+deprec w:|+pagina
  - weight: 0.22
    features: >
      act:devise>other field:payments+ manner:wish+ w:99 w:adicio w:anothe w:at+99 w:checki w:create
      w:delete w:fazer w:fichei w:instea+of w:leak w:mejor+| w:num w:popup w:pytest+| w:que+nao
      w:role w:run+tour w:safari+| w:seller w:sign w:stay w:tarde w:think w:tipo+de w:todo+sistem
      w:tour w:tour+for w:typing w:ultimo w:vez w:withou+checki w:|+add w:|+adicio w:|+carry
      w:|+cuando w:|+desde w:|+genera w:|+hay w:|+lock w:|+progra w:|+we
  - weight: 0.21
    features: >
      act:describe>documents w:add+that w:apunta+en w:carpet w:consol w:conten w:endpoi+| w:hand+|
      w:let w:minuto w:move w:night+| w:pantal+| w:permit w:quai+dado w:redo w:redond+| w:refuse
      w:ship w:still w:tre w:up+in w:with+unit w:write+runboo w:yml+| w:|+change w:|+custom w:|+redo
  - weight: 0.2
    features: >
      act:alter>findings field:identity w:17 w:above w:arm64 w:as w:caduqu w:change+defaul
      w:change+| w:compar+table w:consta w:contad w:dry w:dry+run w:ebook w:en w:everyw w:glob
      w:hotel w:hour w:inject w:kotlin w:lune w:make+app w:make+that w:maquin+| w:mensag w:mete
      w:need+screen w:ni+se w:night w:off+by w:outra w:own w:partit w:portad w:resear w:reset
      w:room+| w:sin w:target w:thirty w:titulo w:to+talk w:veze w:veze+| w:want+to w:way+to
      w:write+some w:|+en w:|+entreg w:|+mete w:|+port w:|+reques
  - weight: 0.19
    features: >
      field:privacy w:10 w:a w:banner w:change w:check+that w:codigo w:connec w:cursor w:dime+que
      w:feed w:folder+| w:formul+| w:get+rid w:get+them w:grafic w:habria w:habria+que w:id w:in+app
      w:messag+| w:muda w:pairin w:para+as w:pictur w:pueden w:recomm+| w:rid w:rid+of w:ring w:room
      w:rule w:s+messag w:say+1 w:screen+where w:sign+up w:suppli w:swap+| w:tabla+| w:to+it w:ts
      w:tv w:valor w:when+order w:wiki w:|+all w:|+pick w:|+spec w:|+with
  - weight: 0.18
    features: >
      field:cloud_costs? field:programming? w:16 w:alguie+se w:anade w:at w:atuali w:aula
      w:can+never w:comand+de w:counte w:de+compar w:do+frete w:escrib+test w:fail w:filtro+por
      w:health w:ignora w:index w:it+in w:later+| w:main w:memory w:name+is w:networ w:no+covera
      w:none w:not+| w:only w:order+in w:out+how w:paymen w:pone w:recurr w:reopen w:reword w:saldo
      w:select w:shippi w:table+| w:tablet+| w:tag+| w:tell+them w:throug w:throug+| w:unlock+|
      w:up+to w:upload w:url w:vario w:why w:window w:|+accept w:|+allow w:|+anade w:|+have w:|+log
      w:|+reword
  - weight: 0.17
    features: >
      field:distributed_work w:30 w:accept w:all+other w:asiste w:baja w:bar w:be+found
      w:cada+versio w:caminh+| w:carry+on w:clock+| w:codigo+| w:come+back w:consul+por w:dale
      w:fake+clock w:fix w:hoje w:if w:interv w:just+say w:locked w:migra w:mqtt w:not+read
      w:not+see w:out+as w:page w:parar w:phone w:pueda w:que+atuali w:quiero w:report+card w:retrie
      w:screen w:sh w:sh+| w:shard w:siguen w:so+that w:tab+| w:tag w:teache+| w:that+happen w:tick
      w:twice+| w:visiti w:visito w:|+dale w:|+enlace w:|+migra w:|+passa w:|+reader w:|+resolv
      w:|+rodape w:|+search w:|+server w:|+shard w:|+typing
  - weight: 0.16
    features: >
      last:describe w:about+it w:antigo+contin w:anyone+who w:arrive+| w:as+well w:assume w:c
      w:cadast w:callin w:chart w:ci w:color w:contac w:cuenta+de w:de+al w:defaul+port w:despue
      w:digita w:domain+| w:fixa w:funcio+| w:http+client w:job+| w:length w:limite+| w:melhor
      w:minu w:month+s w:no+hay w:number w:on+our w:on+what w:one w:one+big w:order+is w:overfl
      w:peso w:pon w:port+to w:primei+versao w:propri w:que+aviso w:queda w:segund+| w:seguri
      w:seller+| w:sessao w:short+| w:sideba w:signed w:tarda w:that+only w:time+| w:weathe
      w:write+tutori w:year w:|+ahora w:|+aplica w:|+conser w:|+next w:|+pon w:|+resear w:|+upload
  - weight: 0.15
    features: >
      act:mend>requirements w:2 w:accide w:acerta w:anidad w:anidad+| w:anythi w:book w:buildi
      w:button w:by+accide w:can+use w:clock w:con+codigo w:copyri w:copyri+year w:date+| w:day
      w:de+espera w:debe w:defaul+to w:direcc w:docume+| w:dos+person w:dueno w:duplic w:editen
      w:empty w:endere w:errata w:escape w:espera w:faltam w:faltam+teste w:fix+| w:html w:i+never
      w:inside w:is w:librer w:login w:messag w:mi+cuenta w:monthl w:neste w:notifi w:on+my w:once+|
      w:proyec w:quem+foi w:reorde w:search+sugges w:set+it w:slider w:string w:sugges w:they+re
      w:traili w:unread w:until+box w:we+stop w:what+it w:|+acerta w:|+coloca w:|+cookie w:|+faltam
      w:|+feed w:|+qualqu w:|+report w:|+skip w:|+weekly w:|+widget
  - weight: 0.14
    features: >
      act:describe field:databases+ term:a_result_to_reach term:a_result_to_reach? w:1+2 w:2022
      w:2022+| w:accept+criter w:after+i w:agent w:ao w:calcul+de w:cambia w:casa+| w:certif
      w:clave+| w:code+is w:como+| w:contad+de w:cost w:crea+pantal w:cria+tela w:cursor+| w:date
      w:down+to w:driver w:edit+| w:else+s w:encryp w:extens w:favor w:fed w:fed+by w:for+teache
      w:give w:goe w:happil w:i+want w:ingres w:is+none w:keep+playin w:keyboa w:lector w:like+to
      w:loja w:look+like w:low w:mark w:memory+until w:muestr w:novo w:null w:on+any w:para+calcul
      w:patien w:pedir w:pessoa+| w:plano+| w:plu w:portal w:postgr+| w:previo w:quiz w:recomm
      w:reconn w:reword+them w:right w:ruim w:schedu w:securi+camera w:send+| w:short w:test+helper
      w:them+green w:tudo+| w:up+with w:use+someth w:user+input w:versio+| w:vez+que w:viewed
      w:what+they w:when+there w:with+test w:work+| w:|+bot w:|+docume w:|+fed w:|+now w:|+servid
      w:|+they w:|+websoc w:|+ya
  - weight: 0.13
    features: >
      act:prove>term w:00+| w:404 w:accoun+| w:actual w:actual+docume w:almace w:along+with
      w:api+with w:badge+| w:baixa w:build+it w:c+| w:cashie w:cero w:cero+| w:certai w:cola
      w:copia+de w:cover+it w:devuel w:disena+| w:disk+| w:docume+como w:door w:elegir w:empres
      w:encuen w:end w:entre+servic w:entren w:evento w:feedba w:feedba+| w:footer w:gate w:gate+|
      w:high w:i+give w:implic w:inicia w:it+can w:it+under w:it+up w:kid w:kit w:ligado w:like+|
      w:make+me w:mas+| w:my w:my+accoun w:need+| w:onto w:our+instal w:page+for w:page+| w:paquet
      w:pierde w:pixel w:porta w:primer w:projet w:promet w:proxim w:que+implic w:que+tocar w:rapido
      w:read+only w:restar+| w:rework w:sabe+por w:sabien w:same w:seguin w:shoppi w:side+| w:sistem
      w:sixty w:sortin w:split w:src w:stat w:stored w:subir w:tem+que w:that+i w:timeou w:tocar
      w:top w:total+| w:varian w:vece+| w:versao w:write w:you+are w:|+cashie w:|+migrat w:|+quien
      w:|+run w:|+split w:|+table w:|+workfl w:|+you
  - weight: 0.12
    features: >
      act:mend>term field:games field:mobile? manner:upheaval+ w:acesso w:acros+page w:actual+|
      w:are w:are+still w:at+end w:atrasa w:back+| w:becaus+we w:behalf w:bounda w:bounda+| w:br
      w:cada+vez w:case+sensit w:checki+anythi w:count w:cuadra w:de+conexi w:de+digita w:de+outra
      w:de+reserv w:de+seguri w:decima w:decima+| w:deslig w:differ+| w:dispos w:docume+de w:doe
      w:door+code w:dropdo+| w:egg w:en+movil w:en+titulo w:env w:erro+de w:etique+| w:even+when
      w:every w:ficher w:field+| w:flutte w:from+one w:from+us w:hora w:horari+| w:i+can w:linea
      w:lune+| w:mail w:mezcla w:newest w:nombre+del w:numero+de w:office w:on+with w:pick w:pista
      w:por+correo w:possib w:produc+review w:pupil w:que+eu w:random+| w:regres w:respon w:restab
      w:salen+en w:seed w:sensit+| w:server+should w:server+| w:she w:should+only w:sideba+|
      w:signat w:simpli w:sort w:standa w:tela w:telefo+| w:tell+which w:that+list w:their+accoun
      w:titulo+de w:to+add w:to+regist w:to+them w:ultima+actual w:unidad w:unidad+| w:unit
      w:uno+con w:up w:v1 w:vai w:vamo+abrir w:verify+it w:versao+| w:wareho+| w:webhoo+| w:workin+|
      w:|+duplic w:|+nao w:|+page w:|+simpli w:|+sus w:|+swap w:|+viewer
  - weight: 0.11
    features: >
      act:make>documents field:observability w:1+item w:1+| w:60 w:about+one w:acces w:admin+|
      w:anythi+| w:argume w:arregl w:arrive w:as+they w:baja+| w:book+| w:camera w:catego w:come
      w:contro+| w:copiar w:creden w:de+baja w:de+tela w:debug w:demues w:demues+que w:deploy
      w:depth w:desenh+| w:digest w:divisi w:domain w:each+role w:em+que w:emptie w:entrar w:entrie
      w:error+| w:everyw+| w:favor+| w:float w:four w:friday w:friday+| w:hash w:hasta w:hay
      w:identi w:if+you w:imposs w:input+| w:inteir+| w:intro w:introd w:invite+link w:it+to
      w:it+with w:jest w:last+month w:lay+it w:lector+de w:let+custom w:librer+de w:line w:list+them
      w:locked+note w:marcar w:my+locked w:nan w:next+| w:no+color w:no+compro w:nota+| w:note
      w:oculta w:oculta+| w:our+enviro w:out w:painel w:parque w:people+are w:phone+| w:pictur+|
      w:pin+| w:playli w:plural w:primei w:puedan w:que+demues w:recipe+| w:redsy w:renomb w:resize
      w:respec w:rest+| w:revien w:revien+con w:roadma w:run+| w:saem w:say+she w:ser w:set+up
      w:settin w:she+could w:shoppe w:shown w:since+option w:sistem+| w:stagin w:stall+at
      w:star+rating w:still+open w:su+cuenta w:suite+| w:ta w:tambie w:tarjet w:tenant w:their+own
      w:tienen w:tienen+que w:tipo w:to+say w:traceb w:tudo w:up+| w:url+can w:usable w:user w:vacio
      w:vacio+| w:week w:what+s w:write+test w:|+aluno w:|+editar w:|+email w:|+even w:|+hoje
      w:|+inform w:|+introd w:|+keepin w:|+lab w:|+mail w:|+otra w:|+plu w:|+renomb w:|+requir
      w:|+respec w:|+restru w:|+switch
  - weight: 0.1
    features: >
      field:search_engines field:search_engines? field:user_interfaces+ w:1+1 w:accent w:accent+|
      w:accoun+is w:alongs w:api+para w:aplica+| w:arquiv w:aviso w:be+set w:behalf+| w:below
      w:browse+| w:bucket w:can+open w:chunk w:clean+it w:colour w:conseg w:constr w:cree w:cree+|
      w:custom+want w:da w:de+entrad w:descob+que w:disagr+about w:divide w:doorbe w:edit w:en+guia
      w:encryp+stored w:entrad w:entrad+| w:envia w:escrit w:every+second w:explic w:feed+reader
      w:figure w:final w:first+versio w:five w:for+me w:form w:foto+de w:funcio+sin w:genera
      w:green+| w:guarda+| w:guia+como w:have w:have+one w:have+that w:histor+| w:househ w:i+only
      w:implem+it w:import+from w:in+folder w:instal+| w:is+so w:it w:ligado+| w:linea+del w:lower
      w:mail+| w:may+ever w:month w:move+it w:nadie+encuen w:no+sabe w:of+docume w:off+for
      w:on+badge w:on+empty w:on+user w:otra w:owner w:pagina w:pantal+para w:para+parcei
      w:parser+de w:photo w:pie w:plan+only w:pointe w:princi w:projec w:projet+| w:protec+|
      w:quanti w:recarg w:reestr w:rellen w:reshap w:robo w:runboo+for w:s+behalf w:safari w:sheet
      w:still+get w:store+| w:suma w:task+| w:they+should w:to+my w:token+| w:too+| w:type+in
      w:ultima w:una w:uns w:up+at w:update w:variav w:ve w:video w:voiceo w:vuelva w:we+call
      w:which+file w:whole w:wipe w:|+admin w:|+clean w:|+explic w:|+figure w:|+find w:|+from
      w:|+help w:|+integr w:|+open w:|+parser w:|+reestr w:|+refact w:|+reshap w:|+robo w:|+select
      w:|+separa w:|+snapsh
  - weight: 0.09
    features: >
      field:identity+ w:album w:allowe+to w:alumno w:ante+de w:aparec+inteir w:aparec+no w:autoco
      w:best w:binari w:browse w:bump w:button+next w:carpet+| w:chave w:code+come w:coisa w:cola+de
      w:colour+| w:com w:con+evento w:config+| w:consol+| w:copie w:ctrl w:dato+| w:de+novo
      w:de+produt w:depend+inject w:deveri w:direcc+de w:disk w:do+fuso w:editor w:elemen w:en+cada
      w:endpoi w:enlace w:enviro+| w:even+though w:examen w:exist+| w:fail+about w:fila+| w:flow+|
      w:flutte+| w:for+managi w:foto w:from+math w:front w:fuso w:fuso+horari w:game+is w:green
      w:groupe w:groupe+by w:hand w:hit w:if+i w:image+in w:imprim w:in+ten w:includ+| w:it+work
      w:it+| w:label w:large w:left w:legend w:leitor w:list+in w:list+of w:local w:managi w:many
      w:math w:math+random w:mejora w:meu w:minute+| w:minuto+| w:my+own w:newest+first
      w:nightl+batch w:noite w:off+from w:onto+it w:openin+second w:our+markdo w:pagina+para
      w:pagina+| w:pasar+| w:passin w:pay w:pedind w:pela+api w:picker w:pode+enxerg w:por+evento
      w:pres w:presen w:pressi w:primer+| w:prueba+| w:que+client w:rail w:rama+de w:re+openin
      w:reconn+| w:reinte w:replac+| w:restau+| w:right+to w:rodar w:same+behavi w:saved+|
      w:say+invali w:script+that w:see+| w:shared w:shortc w:slug w:someon+has w:storag w:streak
      w:sync w:take w:team+s w:tecla w:telefo+de w:termin w:they+arrive w:those w:three+plan
      w:to+field w:to+stop w:to+top w:toda+as w:too+small w:traceb+| w:use+to w:varian+| w:vouche
      w:wait w:wait+| w:walled w:walled+off w:we+ask w:weeken w:weeken+| w:weight w:will+not
      w:with+their w:work w:work+on w:workfl w:would+be w:year+of w:|+arregl w:|+autoco w:|+baixa
      w:|+boton w:|+bump w:|+direcc w:|+divide w:|+each w:|+expose w:|+hold w:|+hotel w:|+lista
      w:|+mejora w:|+muestr w:|+our w:|+passin w:|+same w:|+send w:|+sin w:|+slug w:|+tecla
  - weight: 0.08
    features: >
      field:analytics? field:interfaces_between_programs+ field:interfaces_between_programs? w:abre
      w:accide+| w:added w:addres+| w:ajuste w:algum w:all+in w:all+night w:allowe w:aluno w:anunci
      w:apagar w:as+foto w:ask+for w:at+time w:basket w:behind+| w:belong+to w:button+| w:buyer
      w:cadena w:cadena+de w:can+still w:centra w:centra+| w:channe w:chunk+| w:clinic w:com+mil
      w:comman+palett w:comple+en w:comuni w:conect w:congel w:constr+| w:corrid+| w:could+read
      w:cpf+dos w:de+cuenta w:de+horari w:de+progre w:driven w:dump w:durati w:e+exager w:early
      w:en+lector w:end+of w:entire w:escrev+teste w:escrib+en w:exager w:exager+| w:exist
      w:export+to w:faz+troca w:ficam w:figure+out w:for+later w:force w:foto+dos w:free w:go+from
      w:haga w:happen w:ignore+case w:impede w:implem+| w:intern+| w:into+someth w:isolat
      w:it+possib w:it+read w:kick w:line+in w:live+update w:loggin w:look+into w:match w:may w:meal
      w:mese w:missin+from w:modo+oscuro w:monito w:motiva w:n w:navega w:necesi+que w:nombre+de
      w:notifi+| w:novo+| w:offlin w:once w:only+me w:oscuro w:otra+| w:ou+e w:our+servic w:out+my
      w:out+to w:padrao+do w:palett w:parcei w:past w:paying w:people+s w:pharma w:pista+| w:plugin
      w:por+sms w:previe+| w:privat+note w:produc+| w:publis w:que+faz w:que+le w:random w:range
      w:red w:red+| w:reject w:remove w:resume w:revoke w:saem+com w:scrape w:se+guarda w:see+their
      w:sent w:set w:severa w:signed+in w:sorted w:starve w:storef w:struct w:suban w:suspen w:tal
      w:tal+cual w:tangle w:tap+| w:tarjet+| w:teste w:to+anothe w:to+seller w:today w:token+after
      w:token+in w:trabaj w:tre+vece w:twelve w:type w:unit+test w:valor+padrao w:vez+de w:vuelta
      w:watche w:we+print w:we+re w:we+send w:we+store w:websoc w:welcom w:well+as w:who+viewed
      w:year+| w:yester w:yester+s w:zip w:zoom w:|+button w:|+copyri w:|+especi w:|+guia w:|+histor
      w:|+ignore w:|+impede w:|+invita w:|+it w:|+map w:|+mi w:|+mis w:|+mobile w:|+mostra w:|+offer
      w:|+ou w:|+patch w:|+re w:|+revoke w:|+screen w:|+stop w:|+suspen
  - weight: 0.07
    features: >
      act:settle>other field:accessibility field:mobile w:0+0 w:acabam w:ajusta w:alphab w:anybod
      w:ao+mesmo w:argume+| w:at+my w:attach+pdf w:autent w:authen w:backgr w:bien w:both+side
      w:bug+in w:build+to w:callba w:caminh w:can+tell w:catalo w:checke w:clave+de w:cli w:coment+|
      w:comman+| w:comple+| w:compro+de w:conser+| w:crashe w:criter+for w:cuando w:custom+write
      w:cypres w:de+cada w:de+portad w:deberi+poder w:decide+que w:dentro+da w:desenh w:deslig+|
      w:differ+custom w:do+client w:do+it w:docker w:donde+dueno w:each+run w:else w:explic+en
      w:fail+| w:fall w:fila+de w:foi w:forty+minute w:found+| w:from+outsid w:from+| w:front+door
      w:german w:get+you w:global w:grafan w:grafic+de w:graphq w:guide+for w:has+finish w:haz+que
      w:header+| w:image+| w:in+cart w:ingred w:instan w:into+one w:invoic w:is+still w:it+all
      w:it+ought w:it+proper w:it+should w:iten w:janela w:journa w:lancar w:leer w:let+people
      w:linha+| w:load+for w:map w:matche w:matchi w:mayore w:mayore+no w:media w:member+s
      w:mesmo+tempo w:minimu w:misma w:mismo w:mode+| w:navega+| w:nem w:nested w:no+change
      w:not+get w:object w:of+my w:off+| w:offlin+| w:offset w:on+workin w:on+| w:one+instal
      w:or+not w:out+at w:outra+pessoa w:overwr w:oye w:pacien w:pantal+donde w:parall w:party+app
      w:paso w:people+use w:percen w:postin w:princi+| w:quebra+| w:rapido+| w:raton w:read w:reader
      w:redire w:refres w:restor w:revoke+api w:saida w:saida+| w:salon w:salta w:saniti w:school
      w:sellin w:shop w:shuffl w:siempr w:siempr+| w:site+at w:soma w:spell w:spinne w:sql w:submit
      w:symlin w:tabela+| w:team w:team+| w:tela+de w:that+fail w:thumbn w:tira w:to+pull w:tree
      w:trust w:two+| w:typed w:uso w:usuari+no w:valida+| w:vier w:way+for w:went w:who+has
      w:worksp+| w:zoom+para w:|+acabam w:|+acresc w:|+ajusta w:|+browse w:|+comand w:|+desenh
      w:|+deslig w:|+docker w:|+encuen w:|+inclui w:|+logo w:|+mandan w:|+nosso w:|+onde w:|+order
      w:|+pupil w:|+return w:|+rework w:|+shuffl w:|+spinne w:|+staff w:|+su w:|+templa w:|+that
      w:|+tira w:|+usa w:|+video
  - weight: 0.06
    features: >
      act:prove>checks field:analytics manner:sweeping+ manner:wish manner:wish? w:404+| w:acros+all
      w:after+pastin w:apaga w:aparec+como w:aplica+en w:arquiv+do w:artist w:aware w:aware+call
      w:basket+| w:boot w:both+set w:both+| w:brace w:build+| w:cambia+nombre w:cambio w:cause
      w:cause+| w:cent w:change+to w:check+to w:client+aparec w:close w:closed+| w:codigo+por
      w:conexi w:coorde w:copia+| w:cor w:core+| w:count+is w:curly w:curly+brace w:dbt w:de+fila
      w:de+otra w:define+que w:dentro w:descri+how w:desde+que w:design+screen w:direct w:dos+client
      w:double+curly w:down w:duplic+| w:em+servic w:em+vez w:en+navega w:enlace+del w:entien+|
      w:enviad w:estari w:ever w:everyo+in w:extern w:extrat w:factur w:fail+if w:false w:file+it
      w:firing w:for+everyo w:for+free w:for+that w:for+them w:forgot w:format+de w:fotogr
      w:fotogr+| w:from+rest w:german+| w:give+out w:grande w:hardco w:hazlo w:hidden w:host
      w:how+often w:hypoth w:in+browse w:in+doc w:in+footer w:in+projec w:in+to w:includ+it w:indica
      w:inteir+nos w:into+it w:invali w:invoic+| w:is+down w:is+missin w:is+set w:it+at w:it+so
      w:itself w:itself+| w:justif w:kitche w:last+releas w:let+you w:letra w:lift w:link w:list+on
      w:livre w:markdo+render w:meno+| w:mesma w:migra+para w:minute w:mistur w:monoli+| w:more+than
      w:networ+| w:next+person w:no+vuelva w:nome w:nome+do w:nos+log w:often w:older w:on
      w:on+every w:one+or w:only+find w:only+key w:our+front w:output+| w:paso+para w:paso+paso
      w:passke w:passwo+reset w:pastin w:pedido+como w:permis+por w:phone+number w:planne+pick
      w:player+has w:playwr w:poster w:price+are w:proper+| w:protec w:prove w:q w:quando w:quem
      w:quick w:rara w:rate w:rating w:reliab w:reliab+| w:reserv+| w:roda w:round w:rs w:run+whatev
      w:s+addres w:save w:scope w:score w:search+find w:self+servic w:sem+intern w:sensit w:sensor
      w:servid w:seu w:should+just w:sms w:snapsh w:somem w:someon+with w:someth+about w:son
      w:sqlite+| w:street w:subjec w:subjec+| w:svg w:table w:ten w:ten+page w:ten+| w:that+other
      w:that+start w:theme w:timezo w:timezo+aware w:to+anybod w:to+match w:to+see w:to+use w:toca
      w:todo+client w:token+do w:toml w:tomorr+s w:transc w:update+readme w:user+can w:user+s
      w:userna w:utcnow w:vece w:versio+of w:vuelva+pasar w:way+of w:weekly+digest w:when+my
      w:with+our w:write+guide w:wrong+when w:xml+import w:yet w:you+in w:you+re w:z w:zsh w:|+acros
      w:|+appoin w:|+archit w:|+atuali w:|+calend w:|+cpf w:|+depend w:|+do w:|+file w:|+handle
      w:|+hash w:|+hasta w:|+hazlo w:|+health w:|+html w:|+invite w:|+junta w:|+justif w:|+last
      w:|+live w:|+medica w:|+pharma w:|+pressi w:|+reorga w:|+test w:|+ticket w:|+token w:|+traili
      w:|+two
  - weight: 0.05
    features: >
      act:make>term field:credentials+ manner:settled manner:settled? manner:tiny manner:tiny? w:1+5
      w:200 w:40 w:aceita+| w:aconte w:acopla w:acresc w:act w:add+side w:add+user w:all
      w:all+twelve w:anybod+who w:apple w:arabic w:are+stored w:are+too w:arm w:articl+on
      w:as+custom w:at+once w:avalia+acopla w:backof w:bar+| w:bash w:be+listed w:been w:betwee
      w:blurry w:borra w:by+callin w:by+editin w:by+email w:by+one w:cada+franqu w:callin+endpoi
      w:can+change w:charge+custom w:chart+on w:child w:child+s w:close+tab w:closin w:cmd w:code+in
      w:codeba+from w:comeca w:como+restau w:compla+about w:con+permis w:conver+codeba
      w:cookie+banner w:counte+as w:cpf w:cual w:curren+throug w:custom+email w:custom+say
      w:custom+to w:d+like w:dalton w:data w:de+iten w:de+que w:de+regres w:de+relato w:deben
      w:delete+their w:delete+unused w:depart w:descue w:dessa w:detail+| w:dialog w:direcc+|
      w:direct+| w:disagr w:dispos+| w:dni w:dotdot+config w:dotdot+dotdot w:draggi w:drift
      w:dua+veze w:due w:durati+| w:empiez w:en+su w:end+| w:endpoi+that w:escrev+tutori
      w:esta+abando w:everyo+else w:ex w:expose w:favico w:favour w:file+is w:find+cause
      w:for+missin w:foreve w:form+| w:forwar w:frame w:franqu w:fuera w:fuga w:fuga+de w:gera
      w:gitign w:got+my w:has+no w:have+no w:hay+fuga w:hold w:hook+| w:hostna w:hostna+| w:househ+|
      w:http w:import+| w:in+each w:in+front w:incluy w:instea+| w:into+proper w:is+off w:it+one
      w:it+would w:javasc w:journe w:knowin w:launch w:libro w:libro+puede w:listed w:llegad
      w:llegad+| w:local+disk w:local+file w:look+blurry w:mandan w:marca w:median w:member+|
      w:middle w:mira+que w:modern w:modulo+| w:moment w:moved w:na+tela w:nivel w:no+distin
      w:no+idea w:nombre+| w:number+| w:ofx w:on+arm w:on+both w:on+order w:on+window w:ontem
      w:our+databa w:output+is w:page+size w:page+with w:payrol w:pedir+cita w:pela w:pelo
      w:pipeli+| w:pixel+| w:price+in w:proxy w:proxy+| w:prueba w:push+| w:queda+fuera w:querer
      w:quoted w:reader+| w:readme+| w:recebe w:recien w:recien+llegad w:refund+| w:regres+|
      w:render w:reorga+| w:repeti w:reset+email w:resolv+| w:restru w:rework+that w:right+after
      w:rodar+em w:s+| w:s3 w:saved w:scope+| w:sectio+in w:serve w:servic+de w:settle w:shop+s
      w:show+me w:so+it w:start+on w:stderr w:stderr+| w:stock+| w:stop+that w:stoppe w:stored+as
      w:strang w:struct+for w:tabla w:take+it w:test+button w:than w:tiene+que w:time+out w:title+|
      w:todo+| w:tuesda w:turn+it w:twelve+packag w:undefi w:untang+it w:user+do w:ver w:warnin
      w:were w:what+to w:whenev w:white w:with+exampl w:with+keyboa w:with+separa w:wrote w:|+actual
      w:|+alguie w:|+api w:|+backup w:|+bookin w:|+card w:|+ctrl w:|+env w:|+event w:|+everyt
      w:|+everyw w:|+lexer w:|+librer w:|+loggin w:|+merge w:|+mira w:|+modern w:|+only w:|+painel
      w:|+phone w:|+pode w:|+profes w:|+reorde w:|+retry w:|+room w:|+s3 w:|+saldo w:|+site
      w:|+stock w:|+substi w:|+thing w:|+unread w:|+webhoo
  - weight: 0.04
    features: >
      field:outside_services field:system_structure+ w:0+even w:000 w:1+4 w:100 w:3 w:3+en w:500
      w:aba w:acaba w:age w:agent+| w:airflo w:al+cambia w:all+| w:along w:altern+| w:ambien
      w:answer+in w:app+in w:app+just w:are+in w:are+stale w:are+| w:asking+for w:assina w:async
      w:authen+| w:avatar w:averag w:balanc w:be+one w:becaus w:beginn w:biblio w:block w:callba+|
      w:can+call w:can+run w:cantid w:cantid+3 w:catch w:causa w:causa+| w:cem w:charac w:charac+|
      w:check+in w:choice w:client+keep w:clue w:clue+what w:cobra w:code+on w:colgad w:collec
      w:come+from w:con+prueba w:confir+it w:confir+| w:consum+de w:conver+fail w:copy w:count+on
      w:csv+import w:ctrl+c w:cuando+hay w:cuatro w:custom+twice w:custom+upload w:da+api w:dag
      w:day+they w:de+entorn w:de+ler w:deixa w:delay w:depend+do w:deposi w:despue+| w:docume+with
      w:door+| w:dos+pacien w:drive w:editar w:elige w:else+| w:em+csv w:email+| w:emoji w:en+carrit
      w:en+dos w:encuen+causa w:engine+so w:entera w:entra w:entrar+| w:escola w:especi w:estar
      w:every+servic w:everyt+| w:expira w:expiry w:fallo w:fase+| w:fifty w:fifty+time w:file+when
      w:filter+| w:firing+on w:flag w:for+every w:for+recurr w:foreve+| w:form+is w:forty+line
      w:free+slot w:from+databa w:front+| w:full+name w:full+text w:gauge w:git w:gorout
      w:gorout+leak w:grande+| w:guest+s w:harden w:have+severa w:hay+solo w:health+check
      w:health+endpoi w:help+page w:i+remove w:ical w:id+in w:in+its w:in+page w:inbox w:incogn
      w:index+| w:inicia+| w:inteir+em w:invali+| w:json+| w:know+what w:la w:la+| w:les
      w:librer+para w:link+on w:lista w:locale w:mainte w:mal w:mano+| w:mark+order w:market+where
      w:match+| w:meant w:meant+for w:member w:mensaj w:menu w:merge w:micros w:mira w:mobile
      w:mobile+| w:modo w:monito+| w:moved+betwee w:musica w:my+machin w:my+whole w:name+with
      w:name+| w:newlin w:no+clue w:nomina+de w:nos+convie w:not+take w:nothin+is w:num+servic
      w:of+date w:of+loadin w:of+main w:of+who w:on+for w:one+parent w:one+see w:open+| w:opened
      w:out+which w:owner+can w:page+is w:panda w:para+api w:para+quem w:people+keep w:perten
      w:pessoa w:picker+| w:pickle+load w:plu+help w:postco w:prod w:proper w:propia w:prove+with
      w:provid+s w:puede+hacer w:puso w:puso+etique w:py w:que+librer w:que+solo w:queda+colgad
      w:query w:rather w:rather+than w:reacha w:reacha+from w:read+everyt w:read+them
      w:recurr+invoic w:refere+| w:reques+| w:requir w:routin w:run+in w:s+bookin w:salida w:save+|
      w:say+why w:scan w:segfau w:served w:servic+centra w:sesion w:sessio w:sharin+dialog w:ship+|
      w:show+up w:sidewa w:sign+our w:since+we w:sitema w:slice+| w:someth+that w:someti w:somewh
      w:spark w:spell+out w:spot w:starti w:stick w:stripe w:studen+found w:su+propia w:subtit
      w:surnam w:sustit w:switch+off w:sync+| w:talk+to w:te w:tela+| w:tell+whethe w:tempo+|
      w:tempor+| w:ten+year w:teste+de w:that+return w:that+we w:three+time w:thursd w:thursd+s
      w:tmp w:to+break w:to+each w:to+go w:to+releas w:to+take w:togeth w:transf+betwee w:transp
      w:treat w:trocad w:ts+| w:tsx w:twice+when w:two+hundre w:undo+| w:variab+de w:vea w:veo
      w:waitin w:want+their w:we+do w:we+lose w:we+trust w:we+use w:when+conver w:when+file
      w:when+list w:when+player w:when+two w:white+page w:who+type w:with+two w:|+accoun w:|+ante
      w:|+apunta w:|+botao w:|+consum w:|+debug w:|+descob w:|+elige w:|+emoji w:|+fake w:|+filter
      w:|+grafic w:|+groupe w:|+lower w:|+memori w:|+nightl w:|+pantal w:|+passwo w:|+prove
      w:|+publis w:|+route w:|+script w:|+sectio w:|+segfau w:|+settle w:|+sign w:|+six w:|+spell
      w:|+store w:|+tag w:|+toda w:|+upgrad w:|+whatev
  - weight: -0.04
    features: >
      field:games? field:interfaces_between_programs field:law field:law? w:2+millio w:adult w:agree
      w:alguna w:ante w:around w:ask w:atribu w:backup w:bank+statem w:base w:base+de w:be+|
      w:broken+link w:candid w:change+on w:changi+number w:claim w:classe w:cobre w:coment w:compru
      w:compru+algo w:contra w:crafte w:cubrel w:damage w:de w:de+devolu w:descar+nomina w:device
      w:differ+way w:docker+compos w:doi+| w:e+melhor w:envio w:envio+de w:especi+| w:event+|
      w:fix+it w:for+exchan w:for+offlin w:for+ten w:format+for w:gap w:gb w:get+back w:gettin
      w:help w:hittin+wrong w:how+other w:i+could w:if+someon w:in+addres w:in+month w:in+plain
      w:in+review w:inicio w:intent w:is+for w:is+thi w:issue+| w:it+ok w:it+s w:jwt w:keep+hittin
      w:landlo w:laptop+| w:latera w:launch+| w:layout+for w:left+in w:let+partne w:lettin
      w:mas+client w:me+how w:meilis w:meu+jogo w:mile+de w:missin w:no+readme w:not+reach w:now+|
      w:number+in w:ok+that w:on+open w:one+handed w:one+| w:only+want w:open+intern w:orm
      w:ought+to w:panda+| w:panel+de w:para+probar w:parada w:parada+| w:passwo+| w:path w:pdf
      w:perde w:pesqui w:petici w:pick+| w:platfo+| w:por+onde w:portat w:pouca w:prefer+| w:prisma
      w:propos+how w:prueba+de w:puede w:puede+descar w:que+hay w:que+ningue w:que+| w:raro
      w:reason+| w:redi w:regret w:releas+candid w:rent+remind w:repres w:sair+do w:server+on
      w:set+| w:share+link w:shorte w:should+i w:should+try w:sincro+| w:step+| w:surviv w:than+it
      w:that+keep w:that+matter w:there+standa w:they+be w:tiene+sentid w:tomorr+| w:transa
      w:user+guide w:vendor w:volta+| w:we+only w:what+can w:what+our w:worst w:would+look
      w:|+cubrel w:|+deixa w:|+given w:|+so w:|+team
  - weight: -0.05
    features: >
      act:settle>checks field:product_planning+ manner:sweeping manner:sweeping? w:acha w:alread+|
      w:approv+| w:at+anothe w:automa+| w:bate+com w:beta w:bookin+| w:budget w:bug+it w:busca
      w:calcul+| w:can+i w:can+keep w:care w:caso+limite w:claim+to w:clas w:cobrar+| w:compar+|
      w:compra+| w:config w:conseg+ler w:cost+| w:counci w:cuenta w:de+sms w:dejalo w:desenh+arquit
      w:do+for w:do+with w:doi w:editar+| w:emitir w:emitir+nota w:end+to w:enough+for w:enough+|
      w:escrev w:every+module w:except w:faz+sentid w:fluxo w:follow w:hace w:hay+| w:i+do w:i+touch
      w:in+thi w:inside+our w:instru+| w:is+in w:leavin w:lesson w:limite w:link+de w:list+|
      w:listin+page w:live+in w:locals w:locals+| w:mandar w:mudari w:myself w:normal w:nota+fiscal
      w:nova w:option+are w:ordina w:ought w:outsid w:para+emitir w:petici+de w:pi w:place w:plano
      w:portug w:pull+reques w:que+deberi w:queue w:real+bug w:report+only w:resche w:scanne
      w:se+perde w:senha+| w:ship+these w:side+of w:sprint w:tenemo w:test+or w:that+expire
      w:that+run w:to+end w:to+one w:to+ordina w:todavi w:value w:wall+of w:we+ve w:well w:what+we
      w:what+would w:wrong+thing w:you+model w:|+convie w:|+dejalo w:|+driver w:|+go w:|+its
      w:|+quero w:|+scope w:|+someon w:|+tem w:|+tenemo w:|+will
  - weight: -0.06
    features: >
      act:alter>documents act:settle>requirements field:outside_services? field:system_structure?
      w:10+| w:abused w:abused+| w:ainda w:annoyi w:anunci+| w:anyone w:asking+how w:at+our w:based
      w:bill+| w:cien w:click w:comand+| w:correo w:could+not w:cuaren w:cuaren+petici w:da+lista
      w:danger w:de+segura w:define+escopo w:deja w:design+our w:detail w:device+| w:diagno+|
      w:dictio w:docume+it w:earn w:earn+place w:ecra w:editor+| w:entreg w:es+lo w:fiftee
      w:for+handwr w:fuera+| w:functi+| w:get+me w:give+up w:good+enough w:grocer w:growin w:hacer
      w:handwr w:i+forget w:in+as w:inicio+| w:intere+| w:librar+| w:losing w:make+sense w:mano
      w:manten w:minimo+que w:mum w:must w:my+mum w:na w:nat w:nuestr+modelo w:of+our w:on+each
      w:on+it w:on+phone w:only+have w:open+app w:open+source w:outro+usuari w:pago w:pantal+de
      w:para+valida w:people w:poke w:pool w:por+outro w:por+| w:pra w:precio w:prefer w:promis+|
      w:que+adivin w:que+foi w:reach w:read+our w:report+page w:s+out w:sample w:scroll w:se+passar
      w:see+each w:servic+| w:surviv+| w:sus w:table+in w:tarea w:teache w:techni w:tester w:they+ll
      w:thi+releas w:three w:time+zone w:to+double w:to+us w:trocar+senha w:try+| w:use w:vazia
      w:venta w:video+call w:win w:win+| w:with+| w:|+busca w:|+de w:|+escrev w:|+mock w:|+ningue
      w:|+on w:|+people w:|+releas w:|+see w:|+slice
  - weight: -0.07
    features: >
      act:examine>other act:write>other w:1 w:alguma w:anade+prueba w:antigo+| w:aqui w:as+it
      w:assist w:aviso+de w:bad+is w:bate w:before+we w:binary w:blueto+scale w:break+it w:bus+|
      w:cart+| w:caso+raro w:como+voce w:compla w:confus+| w:could+do w:cuenta+| w:day+|
      w:deberi+vivir w:diary w:doe+anythi w:donde+deberi w:draft+| w:duckdb w:entra+| w:entry+|
      w:etapa+| w:every+new w:exist+for w:existi w:food w:gift w:give+them w:going+back w:holida
      w:how+bad w:import+de w:in+our w:ingle w:it+only w:jump w:kiosk w:lanzam w:lay+out w:leafle
      w:level w:lighte w:ll+see w:logado w:me+same w:mi+app w:mod w:multi w:mundo w:music w:my+diary
      w:nadie w:necesi w:ningue w:not+instal w:of+them w:one+databa w:one+still w:option
      w:own+servic w:pin+down w:plan+de w:planne w:play w:polar w:port+8080 w:privad w:propoe+arquit
      w:put+togeth w:revisa+si w:rich w:rich+text w:s w:s+data w:s+worst w:saying w:scale w:second
      w:see+first w:segura w:sei w:senha w:sense w:sense+to w:set+them w:should+| w:stdin+|
      w:table+for w:teste+para w:text+editor w:there w:thi+| w:though w:to+our w:todo+mundo w:trip
      w:try+to w:vivir w:vivir+logica w:way+back w:weekly+| w:whatev+break w:who+can w:with+way
      w:wordin+| w:|+aguant w:|+app w:|+bad w:|+cache w:|+data w:|+doc w:|+donde w:|+essa w:|+sem
      w:|+star w:|+studen w:|+try w:|+when w:|+withou
  - weight: -0.08
    features: >
      field:operations? w:0 w:20 w:7 w:acceso w:acessa w:anythi+about w:aponta+proble w:are+our
      w:area+do w:bookin w:branch+agains w:bun w:busine+rule w:check+whethe w:comerc w:commit+|
      w:confus w:conseq w:conseq+| w:contra+| w:cope w:cope+with w:criter+| w:date+that w:dato+de
      w:de+foto w:de+public w:depend w:depend+on w:do+someth w:done+mean w:dos w:entre w:escopo+da
      w:exempl w:fala w:falta w:first+time w:fosse w:gato w:gato+| w:hiding w:how+do w:http+|
      w:in+issue w:invita w:is+hiding w:is+misspe w:it+as w:it+into w:json w:kb w:lectur
      w:lista+vazia w:listen w:loadin w:lost w:mapa w:me+if w:mean+for w:misspe w:mornin w:not
      w:one+custom w:option+| w:out+for w:packag+| w:place+| w:price w:printe+| w:procur w:provid
      w:que+hacer w:quebra w:quero+so w:questi+| w:quiet w:recept w:refato w:seven w:si+es w:stage+|
      w:stdin w:ten+second w:tengo w:text+in w:tool w:tool+| w:trying w:untang w:vue+| w:want+my
      w:we+know w:what+done w:what+people w:where+would w:|+five w:|+just w:|+licenc w:|+or
      w:|+precis w:|+sort w:|+suppor w:|+under
  - weight: -0.09
    features: >
      act:devise>requirements w:adivin w:any+way w:bad w:coding w:con+teclad w:conta+de w:de+interf
      w:de+outro w:diga w:diz w:do+agenda w:done w:each w:easy w:ella w:equipo w:fila w:findin+only
      w:from+their w:given w:half w:holida+| w:how+you w:impost w:impost+| w:in+docume w:in+editor
      w:in+one w:integr w:integr+test w:it+easy w:it+goe w:live w:log+in w:lost+their w:m w:mejor
      w:mesmo w:model+for w:mornin+| w:naviga w:nessa w:ocr w:on+shared w:ordem w:orm+| w:parser+|
      w:people+to w:pnpm w:pondri w:que+caso w:que+es w:que+situac w:quicke w:quote w:repo+|
      w:result w:route w:route+| w:saber w:seeing w:self w:situac w:size+| w:sleep w:sleep+timer
      w:so+people w:solo+con w:someth+is w:star w:starte w:subscr w:teclad w:teclad+| w:tem
      w:them+proper w:they+see w:thing+we w:to+run w:transf w:trocar w:turn w:under w:vazia+|
      w:view+for w:voce w:vue w:who+lost w:write+one w:write+requir w:|+contra w:|+decide w:|+es
      w:|+findin w:|+import w:|+load w:|+packag
  - weight: -0.1
    features: >
      act:ask>requirements act:examine>designs field:localisation field:localisation?
      manner:unknowns manner:unknowns? term:parts_of_a_program term:parts_of_a_program? w:about+to
      w:at+first w:barcod+| w:bus w:campo w:casa w:clear w:cluste+| w:column+| w:correc+it w:custom
      w:de+correo w:de+pago w:de+trocar w:deixar w:delete+| w:develo w:differ+thing w:doe+it
      w:down+what w:empty+| w:entry w:estamo w:ficar w:from+my w:functi+in w:gift+card w:guia+de
      w:guide+into w:has+to w:he w:hostil w:into+spanis w:jogo w:key+| w:keyclo w:keyclo+| w:librar
      w:link+in w:loadin+| w:long w:markdo w:migrat+from w:mock+up w:must+have w:new+contri
      w:nothin+check w:nothin+| w:of+scope w:one+at w:one+go w:one+run w:outro w:outro+| w:pagina+de
      w:pas w:people+do w:person+| w:provee w:que+fica w:recoge w:remove+| w:safe+| w:say+which
      w:should+pickin w:spanis w:staff w:state+for w:strate w:take+forty w:tamanh w:that+it
      w:that+they w:their w:thi+projec w:thing+on w:trip+up w:update+| w:usamo w:value+| w:wall
      w:wiki+| w:wordin w:would+| w:write+short w:write+spec w:|+com w:|+error w:|+idea w:|+invest
      w:|+keep w:|+public w:|+reescr w:|+todo w:|+transf
  - weight: -0.11
    features: >
      act:compare>designs act:settle field:performance+ w:4+| w:alcanc w:answer+| w:aos w:become
      w:belong+in w:cenari w:con+cada w:critiq+it w:dado+de w:dame+lista w:databa w:de+uso w:desist
      w:diz+que w:do+anunci w:do+they w:double+| w:errado w:es w:estava w:estava+logado w:estima
      w:file+format w:gain w:get+at w:github+| w:how+i w:in+for w:inform+| w:it+throug w:ja+estava
      w:layout+| w:lo+que w:logado+contin w:machin w:make+them w:me+to w:metric w:never+find
      w:no+puede w:of+api w:packag w:propoe w:public+api w:que+cambia w:quem+ja w:reposi+| w:safe
      w:second+| w:solved w:test+that w:text+is w:to+| w:transl w:us+| w:wareho w:why+doe w:window+|
      w:yoga w:|+deja w:|+existe w:|+in w:|+note w:|+one w:|+point w:|+propoe w:|+que w:|+securi
      w:|+survey w:|+tengo w:|+transl
  - weight: -0.12
    features: >
      act:examine>findings manner:later manner:later? manner:tiny+ manner:vague manner:vague?
      object:designs w:abre+app w:alguie+del w:app+pela w:arquit+de w:bigges+custom w:called
      w:case+for w:column w:comput w:concre w:concre+que w:cosa w:de+dato w:de+sistem w:del+equipo
      w:drag w:email+from w:equipo+| w:esta w:etapa w:exempl+de w:expire w:file+| w:findin w:finish
      w:fixed w:fixed+| w:gasto w:grown w:heroku w:invent w:is+not w:is+that w:ja w:know w:ledger
      w:link+to w:list+what w:me+checkl w:my+recipe w:nota+de w:note+on w:numa w:of w:of+thing
      w:on+how w:our+bigges w:out+wrong w:pensam w:previe w:probar+mano w:produt w:quero+sua
      w:requir+| w:should+not w:six+month w:spread w:substi w:tempor w:timeta w:to+be w:to+first
      w:to+readme w:to+their w:usa w:vanish+| w:want w:we+show w:what+each w:where+to w:wizard w:ya
      w:you+change w:|+break w:|+concre w:|+nos w:|+pensam w:|+pesqui w:|+record w:|+tiene w:|+where
  - weight: -0.13
    features: >
      act:ask>decisions act:settle>decisions act:write act:write>requirements manner:opinion+
      object:checks w:alguem+conseg w:ask+| w:aument w:back+to w:barcod w:before+anyone w:break
      w:caught w:common w:como+modela w:compro+para w:cuando+se w:custom+| w:dad w:daily w:daily+|
      w:dashbo+| w:de+usar w:decent w:dividi w:do+not w:donde+se w:each+releas w:ele w:explai
      w:for+thi w:for+when w:github w:i+d w:import+take w:in+my w:is+suppos w:is+wall w:limpa
      w:limpa+| w:listen+on w:machin+| w:mai+claro w:me+throug w:mentio+in w:my+dad w:no+one
      w:not+know w:nothin+to w:old+| w:pickin w:plan+for w:quiero+que w:raspbe w:raspbe+pi w:redact
      w:refact w:regrou w:regrou+it w:relato w:repo w:s+clear w:sacar w:scroll+| w:se+va w:shift+|
      w:solo w:spec+for w:stock w:there+any w:use+it w:vez+| w:waitli w:when+nightl w:will w:|+after
      w:|+aument w:|+everyo w:|+falta w:|+link w:|+mentio w:|+redact w:|+regrou w:|+self
  - weight: -0.14
    features: >
      act:examine act:examine>requirements w:any+more w:busine w:clean w:conclu w:contri+| w:doe+pdf
      w:drag+| w:electr w:esse w:everyo w:failed+| w:faz w:filtro w:game w:get+us w:glove w:glove+|
      w:go w:have+look w:head w:headin w:histor+de w:how+would w:i+m w:idea+| w:in+json w:it+let
      w:json+column w:know+it w:layout w:lote w:maplib w:maplib+para w:meio w:meio+do w:model+|
      w:more+| w:movil w:my+downlo w:newcom w:of+it w:only+one w:opcao w:overvi w:pausa w:pausa+|
      w:perceb w:probar+en w:que w:rotar w:sound w:sua w:test+| w:thing+to w:todo w:token+de w:util
      w:vanish w:vulner+| w:wear w:wear+glove w:write+adr w:write+down w:yarn w:|+regist w:|+teache
      w:|+wareho
  - weight: -0.15
    features: >
      act:ask>other act:compare act:examine>decisions field:dependencies w:12 w:api+key w:approv
      w:as+altern w:auth0 w:auth0+| w:averig+si w:barra w:behind w:boton w:can+they w:carrin
      w:codeba w:compar+keyclo w:comple w:config+file w:covera+| w:credit w:databa+| w:de+homolo
      w:de+inicio w:de+tarea w:de+todo w:del w:del+client w:deve+ficar w:ele+| w:estan w:feel+on
      w:fine w:for+people w:go+back w:gps w:haz w:homolo w:improv w:invest+| w:item+| w:leave
      w:migrat w:modela w:my+wall w:nice w:ningue+sabe w:overni w:overni+| w:partir w:passa w:passar
      w:passar+por w:people+see w:prepar w:progra w:proof w:rama w:reescr w:reorga w:run+throug
      w:seguro w:tamper w:terraf w:using w:usuari w:va w:verdic+| w:word w:work+with w:wrong
      w:|+auth0 w:|+got w:|+haz w:|+prepar w:|+update w:|+vale w:|+work
  - weight: -0.16
    features: >
      w:add+docstr w:add+missin w:backen w:banco w:be w:blueto w:branch w:card+detail w:celula+|
      w:client+| w:corrig+| w:defini w:double w:ela w:entorn w:escopo w:esquem w:fact w:from+other
      w:grow w:how+to w:issue w:markdo+| w:month+| w:perigo w:planni w:put+them w:readme+exempl
      w:receta w:releas+| w:risky w:romper w:s+no w:salvo w:seguir w:size w:small w:spread+|
      w:summar w:to+get w:turn+my w:turned w:vale+pena w:varia w:volunt w:wrappi w:|+any w:|+commen
      w:|+descri w:|+guarda w:|+plante w:|+pull w:|+review w:|+tauri
  - weight: -0.17
    features: >
      w:5 w:access w:around+for w:be+in w:bigges w:celery w:classe+| w:con+sus w:de+compro w:de+mapa
      w:dia+en w:every+time w:failed w:go+wrong w:guia+para w:happen+when w:invest+que w:ledger+to
      w:llegar w:llegar+ver w:make+it w:me+where w:method w:monta w:monta+plano w:my+game w:nossa
      w:old w:only+| w:ordena+por w:out+whethe w:over+three w:pdf+librar w:podem w:point+out
      w:printi+| w:que+produt w:quero w:read+| w:requis+| w:runboo w:sabe w:solver w:there+s
      w:think+it w:thinki w:throug+what w:to+page w:to+put w:to+try w:token+are w:track+down
      w:valida w:view+of w:vulner w:we+ll w:we+say w:write+that w:|+exampl w:|+includ w:|+monta
      w:|+price w:|+printi w:|+quai w:|+sugges w:|+summar w:|+there w:|+track
  - weight: -0.18
    features: >
      w:algo+que w:are+they w:back w:das w:defaul w:defini+| w:expect w:faster w:look w:nos
      w:of+text w:que+precis w:recurr+event w:result+| w:run+test w:sigue w:skip w:so w:so+quero
      w:storie+| w:subscr+| w:text+| w:that+do w:there+| w:three+differ w:to+answer w:to+for
      w:try+on w:user+| w:vale w:verdic w:write+it w:|+aponta w:|+check w:|+code w:|+estoqu
  - weight: -0.19
    features: >
      w:about w:alcanc+| w:alguie w:baixar w:checkl+for w:compra w:corrid w:dato w:deserv w:distin
      w:doming w:doming+| w:ejecut w:exclui w:hacer+| w:into+storie w:it+take w:look+| w:need
      w:notice w:now w:opcion w:out+of w:padre w:para+que w:part w:partid w:receta+| w:refere+page
      w:repair w:semana w:shift w:shippe w:social w:true w:up+on w:weird w:well+enough w:with+cost
      w:writte w:you+d w:|+name w:|+nothin w:|+partne w:|+quebra w:|+repair w:|+saca w:|+though
  - weight: -0.2
    features: >
      w:avalia w:could+go w:could+one w:de+client w:do+in w:ejempl w:entorn+| w:estoqu w:imagin
      w:is+single w:know+how w:level+| w:manual+| w:matter w:matter+| w:mock w:nurse w:packag+have
      w:pago+| w:pena w:real w:refund w:saca w:should+they w:someon+who w:they w:to+cut w:tudo+que
      w:v2 w:vivo w:was w:yml w:|+cut w:|+design w:|+imagin w:|+leave w:|+look w:|+vivo
  - weight: -0.21
    features: >
      w:add+commen w:api+| w:aponta w:b w:bill w:can+be w:case+| w:claro+| w:codigo+de w:commen+to
      w:cron w:dashbo w:de+pantal w:doctor w:for+us w:got w:help+me w:listin w:loyalt+scheme w:our+|
      w:pedido w:printi w:scheme w:screen+| w:trata w:where+should w:|+drop w:|+module w:|+qual
      w:|+shortl w:|+trata
  - weight: -0.22
    features: >
      act:write>decisions field:user_interfaces w:as+opcoe w:asked w:break+my w:bring w:by+how
      w:case w:creati w:design w:expres w:for+| w:longer w:love w:much+that w:no+longer w:nunca
      w:on+call w:on+train w:opcoe w:para w:pasar w:que+probar w:raise w:reques+from w:rival
      w:should w:single w:stage w:stand+out w:to+servic w:train+| w:vamo w:variab+| w:vended w:worth
      w:|+fecha w:|+raise w:|+their
  - weight: -0.23
    features: >
      field:machine_learning? w:analis w:checko+| w:code w:de+barra w:draft w:en+client w:en+servid
      w:for+new w:grant w:helper w:hoster w:isso w:movil+| w:nuevo w:para+eu w:player w:precis+de
      w:put w:rename w:self+hoster w:should+see w:stuck w:stuck+at w:tauri w:true+| w:us+to
      w:would+not w:|+back w:|+bring
  - weight: -0.24
    features: >
      field:localisation+ w:8+| w:covera+on w:em w:if+that w:into+piece w:lodash w:meno w:modelo
      w:nosso w:other w:piece+we w:quital+| w:recipe+box w:releas w:say+what w:se w:servid+|
      w:someth+i w:track w:write+up w:|+archiv w:|+avalia
  - weight: -0.25
    features: >
      w:add+it w:algori w:aos+pouco w:app w:away w:client+en w:cobert w:commit w:como w:de+codigo
      w:descri+old w:do+carrin w:do+modulo w:do+to w:flow+for w:for+each w:for+import w:gantt
      w:hundre w:no+se w:no+| w:not+say w:pouco w:pouco+| w:quital w:real+| w:rough w:separa
      w:should+do w:survey w:their+defaul w:turn+thi w:we+can w:|+get w:|+quital
  - weight: -0.26
    features: >
      act:write>documents field:security field:security? w:answer w:backlo w:como+rotar w:cria+teste
      w:cut w:data+model w:deve w:donde w:estado w:existe+| w:font w:font+| w:from+our w:geocod
      w:geomet w:geomet+packag w:here+s w:in+geomet w:includ+what w:invest w:kill w:like+our
      w:me+which w:might w:nasty w:nobody+notice w:propon w:punto w:que+podria w:que+se w:read+up
      w:securi w:sentid w:shortl w:throug+how w:tracki w:|+cada w:|+propon
  - weight: -0.27
    features: >
      act:ask>checks act:write>term w:behavi w:de+punto w:de+usuari w:de+verdad w:fica w:for+notifi
      w:gerar w:origin w:plante w:primei+| w:progra+de w:recorr w:se+perdem w:tf w:them+in
      w:think+throug w:told+me w:verdad w:|+nadie
  - weight: -0.28
    features: >
      field:system_structure w:adr w:algo w:api+de w:arquit w:behavi+| w:cron+| w:do+lancam
      w:docstr+| w:entend w:exit+code w:fecha w:forum w:instal+step w:look+at w:me w:perdem+|
      w:s+right w:staff+wear w:svelte w:take+seven w:wareho+staff w:what+person w:|+instal w:|+turn
  - weight: -0.29
    features: >
      w:0+| w:audito w:audito+de w:behave w:checkl w:coding+| w:como+se w:covera w:dame w:del+modulo
      w:dia+| w:dos+campo w:m+tempte w:mas w:metric+for w:need+to w:nothin w:of+what w:qual w:refere
      w:tempte w:tempte+to w:thi+thing w:travel w:|+dame w:|+lo
  - weight: -0.3
    features: >
      act:describe>other w:1+0 w:12+| w:add+test w:caso w:chat w:client w:do+we w:em+requis
      w:for+real w:forty w:habit w:it+feel w:it+for w:keep+it w:opinio w:ordena w:our+test w:they+d
      w:train w:trial w:view w:volta
  - weight: -0.31
    features: >
      object:decisions w:ai w:billin w:board w:contri+al w:did w:fila+entre w:goal w:group+them
      w:here+are w:intere w:into w:keep+going w:lancam+| w:mislea w:new w:opinia+| w:out+what w:rank
      w:rank+them w:s+mislea w:say w:see w:sua+opinia w:van w:whethe+it w:|+ordena w:|+put w:|+rank
  - weight: -0.32
    features: >
      w:amenaz w:atacar w:build+nothin w:com+as w:desemp w:docstr w:forum+| w:man w:man+page
      w:modelo+de w:please w:succes w:to+do w:up+how w:usar w:|+compar w:|+con w:|+diagno w:|+tell
  - weight: -0.33
    features: >
      w:anadir w:away+| w:count+as w:diagno w:fine+| w:from+forum w:ha w:if+we w:into+ticket w:keep
      w:our+user w:requir+for w:step w:thing+| w:with+that w:|+faz w:|+rewrit
  - weight: -0.34
    features: >
      w:8 w:dia w:difere w:enviro+variab w:helped w:how+much w:i+wish w:making w:nine w:partne
      w:perdem w:public w:que+pide w:setup w:sharin w:si+rama w:vs w:when+it w:where+are
  - weight: -0.35
    features: >
      w:back+in w:cada+uno w:entreg+| w:exampl+in w:finish+| w:head+| w:in+1 w:my+head w:piece
      w:we+could w:|+client w:|+correc w:|+loyalt
  - weight: -0.36
    features: >
      w:alone w:alone+| w:correc w:doe+that w:ticket w:usabil w:view+| w:wrong+| w:|+diz
  - weight: -0.37
    features: >
      field:testing field:testing? w:1+8 w:agains w:cada w:decide+| w:do+what w:email+to w:feel+like
      w:filtro+de w:hardly w:hardly+any w:nosotr w:of+trial w:path+| w:rewrit w:sobre+como w:tell+me
      w:test w:ticket+| w:to+log w:trial+| w:|+e w:|+hardly
  - weight: -0.38
    features: >
      act:mend>documents w:better w:enviro w:existe w:public+| w:region w:runnin w:so+much w:soport
      w:texto w:where w:|+other
  - weight: -0.39
    features: >
      last:write w:de+teste w:enough w:i w:semana+| w:we+keep w:|+set
  - weight: -0.4
    features: >
      w:brasil w:brasil+| w:call w:chop w:estoqu+| w:exit w:fun w:fun+| w:histor w:honest w:migrac
      w:missin+| w:preco w:que+isso w:to+change w:verdad+| w:why+| w:|+chop
  - weight: -0.41
    features: >
      w:cumple w:few w:gimnas w:in+order w:input w:is+it w:other+is w:region+| w:teache+say w:these
      w:van+| w:what+could
  - weight: -0.42
    features: >
      w:con+please w:java w:module w:negoci w:plan w:say+whethe w:someth w:temo w:us w:we+should
      w:|+i w:|+pro w:|+recorr
  - weight: -0.43
    features: >
      act:ask>designs manner:vague+ w:for+four w:page+that w:que+mis w:really w:say+it w:text
      w:that+s
  - weight: -0.44
    features: >
      w:before w:code+| w:doe+not w:eu w:habit+tracke w:out+from w:probar w:stand w:would+you
  - weight: -0.45
    features: >
      w:criter w:de+api w:lancam w:of+thi w:phase w:phase+| w:someon w:what+someon w:|+can
  - weight: -0.46
    features: >
      w:bug+| w:claro w:game+| w:gente w:idea+into w:into+troubl w:que+gente w:to+config w:variab
  - weight: -0.47
    features: >
      w:doc w:entien+mejor w:guarda w:lo w:podria
  - weight: -0.48
    features: >
      w:en+boton w:go+| w:i+ll w:pedido+| w:step+three
  - weight: -0.49
    features: >
      act:devise>decisions w:any w:bug w:feel w:how+should w:loyalt w:please+| w:que+ya w:relato+|
      w:rewrit+or w:threat w:threat+model w:tracke w:|+nunca w:|+threat
  - weight: -0.5
    features: >
      w:critiq w:em+cada w:our w:pr+| w:pro+| w:sketch w:|+are w:|+critiq w:|+sketch
  - weight: -0.51
    features: >
      w:api w:can+do w:licenc w:ll+do w:onboar w:thing
  - weight: -0.52
    features: >
      w:entien w:se+entien w:|+ha
  - weight: -0.53
    features: >
      act:make>checks w:boceto
  - weight: -0.54
    features: >
      w:decisi w:group w:model w:requis w:troubl
  - weight: -0.55
    features: >
      w:modulo+de w:onde w:talk+me w:thread
  - weight: -0.56
    features: >
      last:settle w:ayudam w:este w:faq w:razona w:that+into w:|+ayudam w:|+me w:|+solo
  - weight: -0.57
    features: >
      act:alter>requirements w:revisa w:|+revisa
  - weight: -0.58
    features: >
      w:altern+to w:confer w:doe+| w:en+histor w:should+we w:|+cuenta
  - weight: -0.59
    features: >
      w:passo+passo w:with+code
  - weight: -0.6
    features: >
      w:app+de w:are+we w:fiscal w:queria w:queria+que w:quicks w:slugif w:uno+| w:|+queria
  - weight: -0.61
    features: >
      last:compare w:si
  - weight: -0.62
    features: >
      w:em+histor w:guia
  - weight: -0.63
    features: >
      w:mentio w:review+of w:whethe w:|+before
  - weight: -0.64
    features: >
      w:me+what w:plano+de w:plataf w:plataf+|
  - weight: -0.65
    features: >
      w:defaul+| w:going+from w:sugere
  - weight: -0.66
    features: >
      w:for+our w:talk w:want+someth
  - weight: -0.67
    features: >
      act:devise w:commen w:much w:told
  - weight: -0.68
    features: >
      w:opinia
  - weight: -0.69
    features: >
      act:devise>designs w:d w:md w:md+| w:test+for
  - weight: -0.7
    features: >
      w:manual w:sobre w:|+how
  - weight: -0.71
    features: >
      w:for w:readme
  - weight: -0.72
    features: >
      w:mai
  - weight: -0.73
    features: >
      w:pequen
  - weight: -0.74
    features: >
      w:modulo w:uno w:which
  - weight: -0.76
    features: >
      w:passo w:what+are w:|+here
  - weight: -0.78
    features: >
      w:pr
  - weight: -0.79
    features: >
      w:|+wirefr
  - weight: -0.8
    features: >
      last:devise w:|+manual
  - weight: -0.81
    features: >
      w:pro w:what+| w:|+should
  - weight: -0.82
    features: >
      w:could w:roteir
  - weight: -0.83
    features: >
      w:going w:ll w:wish
  - weight: -0.84
    features: >
      object:requirements w:featur w:more
  - weight: -0.85
    features: >
      w:how
  - weight: -0.86
    features: >
      w:audit+| w:here w:react
  - weight: -0.87
    features: >
      w:exampl w:|+propos w:|+say
  - weight: -0.88
    features: >
      w:|+think
  - weight: -0.9
    features: >
      w:audit w:|+como
  - weight: -0.92
    features: >
      w:descri
  - weight: -0.93
    features: >
      w:se+que
  - weight: -0.94
    features: >
      w:|+is
  - weight: -0.95
    features: >
      w:wishli
  - weight: -0.96
    features: >
      w:|+readme
  - weight: -0.97
    features: >
      w:altern w:propos
  - weight: -0.99
    features: >
      w:thi
  - weight: -1.02
    features: >
      w:pide
  - weight: -1.03
    features: >
      w:|+talk
  - weight: -1.04
    features: >
      w:|+which w:|+would
  - weight: -1.05
    features: >
      act:ask
  - weight: -1.06
    features: >
      field:product_planning field:product_planning? w:|+doe w:|+read
  - weight: -1.07
    features: >
      w:review
  - weight: -1.08
    features: >
      w:storie
  - weight: -1.13
    features: >
      w:what
  - weight: -1.17
    features: >
      manner:opinion manner:opinion? w:try
  - weight: -1.18
    features: >
      w:|+list
  - weight: -1.23
    features: >
      w:what+should w:wirefr w:would
  - weight: -1.24
    features: >
      field:documentation last:examine w:idea
  - weight: -1.27
    features: >
      w:or
  - weight: -1.29
    features: >
      w:levant
  - weight: -1.4
    features: >
      field:documentation?
  - weight: -1.45
    features: >
      w:we
  - weight: -1.48
    features: >
      w:ou
  - weight: -1.52
    features: >
      act:describe>term
  - weight: -1.57
    features: >
      w:contri
  - weight: -2.38
    features: >
      mood:question
