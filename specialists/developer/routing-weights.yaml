# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -2.18
bands:
  - weight: 2.91
    features: >
      mood:statement
  - weight: 1.65
    features: >
      act:order
  - weight: 1.51
    features: >
      w:implem
  - weight: 1.45
    features: >
      w:|+could
  - weight: 1.35
    features: >
      w:|+let
  - weight: 1.3
    features: >
      longer:6
  - weight: 1.28
    features: >
      w:print w:what+do
  - weight: 1.26
    features: >
      act:alter longer:20
  - weight: 1.23
    features: >
      w:|+implem
  - weight: 1.18
    features: >
      w:slow
  - weight: 1.17
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.11
    features: >
      w:redise w:|+redise
  - weight: 1.1
    features: >
      field:performance?
  - weight: 1.07
    features: >
      w:builde
  - weight: 1.0
    features: >
      w:comman
  - weight: 0.99
    features: >
      terms:1 w:say+1 w:when
  - weight: 0.98
    features: >
      w:|+replac
  - weight: 0.95
    features: >
      w:|+cambia
  - weight: 0.94
    features: >
      w:start w:zero
  - weight: 0.93
    features: >
      w:|+move
  - weight: 0.91
    features: >
      w:tell
  - weight: 0.9
    features: >
      w:retry
  - weight: 0.89
    features: >
      w:loader
  - weight: 0.87
    features: >
      last:make
  - weight: 0.82
    features: >
      w:deprec w:formul
  - weight: 0.8
    features: >
      w:crash w:fetch w:rota
  - weight: 0.79
    features: >
      w:|+escolh
  - weight: 0.78
    features: >
      field:performance w:downlo
  - weight: 0.77
    features: >
      w:crash+on w:pin w:poder
  - weight: 0.76
    features: >
      w:batch
  - weight: 0.75
    features: >
      w:block w:round
  - weight: 0.74
    features: >
      act:make>designs w:erase w:what+doe
  - weight: 0.73
    features: >
      w:choose w:doe+thi
  - weight: 0.72
    features: >
      longer:12 w:admin w:image w:next+to w:off w:replac
  - weight: 0.71
    features: >
      w:handli w:in+import w:slow+|
  - weight: 0.7
    features: >
      act:alter>other field:identity?
  - weight: 0.69
    features: >
      w:contac w:encode w:encode+| w:full w:you
  - weight: 0.68
    features: >
      w:qualqu w:since
  - weight: 0.67
    features: >
      act:alter>designs w:proces w:redesi w:|+redesi
  - weight: 0.66
    features: >
      w:medica w:privat w:start+up w:troca w:webhoo w:|+swap
  - weight: 0.65
    features: >
      act:make act:make>findings w:fixtur w:perfil w:rememb
  - weight: 0.64
    features: >
      w:can w:swap w:those
  - weight: 0.63
    features: >
      w:dropdo w:recupe w:total w:twice
  - weight: 0.62
    features: >
      field:programming w:calcul w:do+you w:found w:logo
  - weight: 0.61
    features: >
      act:alter>checks w:anexo w:|+delive
  - weight: 0.6
    features: >
      w:build w:in w:verify w:write+some
  - weight: 0.59
    features: >
      w:aparec w:belong+to w:error w:like+it
  - weight: 0.58
    features: >
      field:distributed_work? w:bot w:lune w:number w:passwo w:row+| w:them w:|+ship
  - weight: 0.57
    features: >
      w:lock w:muestr
  - weight: 0.56
    features: >
      w:addres w:formul+| w:has w:interc w:json+| w:thousa w:vista w:|+rememb
  - weight: 0.55
    features: >
      field:privacy? w:in+code w:it+down
  - weight: 0.54
    features: >
      w:card w:export w:extrac w:new+user w:otro+| w:palavr w:should+be w:workin w:|+build
  - weight: 0.53
    features: >
      act:ask>term w:provin w:salta w:think+of w:timeli w:|+rename
  - weight: 0.52
    features: >
      w:just+tell w:tab w:table+| w:|+fix
  - weight: 0.51
    features: >
      w:2+| w:agrega w:cache w:count+say w:que+no w:rework w:versio w:|+agrega
  - weight: 0.5
    features: >
      field:credentials? w:cookie w:que+falla w:title w:trip w:with w:xml w:year w:|+user
  - weight: 0.49
    features: >
      w:entren w:estao w:|+defaul
  - weight: 0.48
    features: >
      w:alread w:file w:instea+of w:like w:mi w:most w:nada w:spec w:vario
  - weight: 0.47
    features: >
      w:horari w:pane w:por+que w:postgr w:segund w:switch
  - weight: 0.46
    features: >
      manner:upheaval manner:upheaval? w:ano w:cualqu w:docume w:get w:inteir w:negati w:numero
      w:out+| w:output w:patch w:plu w:same w:sem w:string w:they+can w:ux w:where+i w:you+think
      w:|+troca
  - weight: 0.45
    features: >
      act:mend act:prove>other w:everyt w:fix w:frete w:get+one w:home w:is+there w:me+| w:page+to
      w:redond w:se+salta w:task w:toolti w:|+choose w:|+ja w:|+share
  - weight: 0.44
    features: >
      w:counte w:do+servid w:for+podcas w:format+de w:id w:nao w:otro w:stay w:tablet w:|+rework
  - weight: 0.43
    features: >
      manner:and_build_it manner:and_build_it? w:accoun w:al w:header w:lab w:one w:querem w:s+me
      w:suite w:thumbn w:today w:typing w:you+can w:|+automa w:|+confir w:|+conver w:|+create
  - weight: 0.42
    features: >
      w:como+funcio w:delive w:falla w:handle w:open w:|+split
  - weight: 0.41
    features: >
      act:describe>documents act:examine>term last:ask manner:fault+ w:count w:create w:devolv
      w:do+| w:entra+en w:go+throug w:guided w:median w:refaz w:rodape w:show w:vece+| w:|+querem
      w:|+refaz w:|+review w:|+verify
  - weight: 0.4
    features: >
      act:examine>requirements w:arrast w:circul+| w:clock w:e+que w:editor w:escolh w:logic
      w:na+pasta w:to+set w:turn+up w:unlock w:|+use w:|+what
  - weight: 0.39
    features: >
      act:write>checks w:abrir w:autoco w:everyw w:kitche+| w:last w:limit w:perfil+| w:planif w:por
      w:rememb+me w:retry+logic w:some+| w:straig+into w:what+change
  - weight: 0.38
    features: >
      act:devise>other w:appoin w:change w:delete w:env w:holdin w:indepe w:line+| w:medico w:nao+e
      w:nobody+can w:panel w:panel+| w:phone w:premiu w:pulsar w:re w:tab+| w:twice+| w:|+new
  - weight: 0.37
    features: >
      act:alter>decisions act:mend>term act:prove w:can+not w:desde w:import w:messag+| w:minu
      w:my+tablet w:pixel w:progre w:review+| w:weathe w:while w:withou w:|+log w:|+por
  - weight: 0.36
    features: >
      manner:fault manner:fault? w:add w:as+well w:buscad w:endpoi+| w:format w:lint w:quedo
      w:script+de w:scrub w:servic w:subcom w:test+provin w:tiny w:token w:up+in w:update w:we+get
      w:|+constr
  - weight: 0.35
    features: >
      w:bar w:by w:carve w:compil w:confir w:dotdot w:fixtur+| w:pasta w:pytest w:sh w:su w:throug
      w:toda w:whole w:with+link w:|+autoco w:|+carve w:|+permit
  - weight: 0.34
    features: >
      field:distributed_work object:findings w:aplica w:con w:goe+straig w:hopele w:hopele+|
      w:is+cancel w:melhor w:move w:none+| w:operat w:pone w:screen+for w:select w:server w:vacia
      w:view+where w:|+lock w:|+melhor w:|+plan w:|+produc w:|+vamo
  - weight: 0.33
    features: >
      act:mend>other field:observability? last:describe w:apunta w:cadast w:color w:driven w:first
      w:format+| w:in+search w:matrix w:my+hand w:padrao w:qualqu+coisa w:rebuil w:revisi w:server+|
      w:sideba+| w:signat+| w:time w:ultimo w:|+al w:|+docume w:|+versio
  - weight: 0.32
    features: >
      act:examine>documents w:adapta w:after w:consol w:criar w:folder w:input+| w:it+up w:llegan
      w:mode w:oculta w:pantal w:popup w:posted w:redond+| w:reshap w:room w:still+get w:viewer
      w:vista+de w:|+custom w:|+reshap w:|+show w:|+why
  - weight: 0.31
    features: >
      field:operations+ w:aceita w:actual+passwo w:appear w:carry w:catego w:data+| w:each+time
      w:explai+how w:its w:make+it w:mode+that w:nas w:need+screen w:overla w:pelo w:que+lo w:rehaz
      w:screen w:way+to w:|+enlace w:|+guia w:|+priori w:|+rehaz w:|+since
  - weight: 0.3
    features: >
      act:mend>designs w:1 w:assume w:direct+| w:drop w:en w:escrev+teste w:flutte w:forkin w:forwar
      w:index w:note+| w:page+where w:passwo+in w:pix w:resend w:reset w:return w:stop+that w:straig
      w:valor w:|+all w:|+buscad w:|+if w:|+pagina w:|+reader w:|+rebuil
  - weight: 0.29
    features: >
      w:afford w:blow w:blow+up w:book w:change+| w:clone w:clone+| w:contro w:docume+clone w:entra
      w:exam w:export+| w:field w:first+| w:get+rid w:how+in w:instal+sh w:instea w:json w:like+to
      w:malfor w:mesa w:mitad w:nombre w:one+short w:one+| w:pacote w:rid w:rid+of w:save+| w:site
      w:size+one w:toml w:user+input w:|+allow w:|+delete w:|+hold
  - weight: 0.28
    features: >
      field:user_interfaces? w:al+pulsar w:app+| w:archit w:block+| w:can+still w:cartao w:code+is
      w:codigo+| w:ctrl w:custom+s w:do+frete w:escrib w:every+revisi w:keep+every w:let+me w:linha
      w:lookup w:never w:no w:no+way w:one+of w:revisi+of w:reword w:row w:sign w:strip w:time+|
      w:to+other w:to+see w:traili w:veze w:week w:|+escrev w:|+extrac w:|+follow w:|+genera w:|+hay
      w:|+publis w:|+reword w:|+spec
  - weight: 0.27
    features: >
      act:make>decisions w:99 w:acepte w:adicio w:all+my w:arrast+| w:badge+| w:best w:conver
      w:cortad w:de+mi w:decode w:destin w:do w:functi w:get+you w:if+you w:indepe+| w:leak w:main
      w:make+that w:me+timeli w:outra w:pane+| w:ran w:saldo w:settin+page w:streak w:tap w:them+so
      w:timeli+to w:to+downlo w:to+scrub w:tv w:visual w:yester w:|+add w:|+adicio w:|+bump
      w:|+config w:|+muda w:|+right
  - weight: 0.26
    features: >
      field:mobile? field:search_engines field:search_engines? w:arrive+| w:banner w:blanco
      w:change+defaul w:connec w:conseg+fazer w:cronom w:de+cada w:de+outra w:debug w:dos+vece
      w:ebook w:email+addres w:en+blanco w:escrev w:fazer w:flutte+| w:let w:no+color w:openin
      w:page+in w:pasted w:phone+| w:pode w:postgr+| w:report w:ruta w:safari+| w:salen w:se+queda
      w:search w:somewh w:titulo w:to+them w:tour+for w:writin w:|+anyone w:|+switch
  - weight: 0.25
    features: >
      field:credentials last:prove w:40 w:alongs w:author+| w:charac w:close w:com w:conta+| w:copia
      w:copy w:depth w:devuel w:else+s w:fichei w:fire w:from+zero w:househ w:icon+is w:id+| w:is
      w:list w:migra w:notifi w:on w:order+is w:parar w:patien w:pueda w:py w:queue w:refere+|
      w:resear w:rest w:robo w:role w:score w:sheet w:store w:telefo w:termin w:throug+| w:to+new
      w:welcom w:white w:withou+forkin w:zero+| w:|+en w:|+flow w:|+migra w:|+qualqu w:|+redo w:|+we
  - weight: 0.24
    features: >
      act:alter>findings field:privacy w:10 w:ahora w:balanc w:compar+table w:copyri w:copyri+year
      w:cursor w:de+impres w:design+token w:dime w:escrit+| w:especi w:form w:has+wrong w:it+again
      w:mqtt w:object w:pagame w:parser+de w:permit w:quien w:reopen w:report+builde w:requir
      w:segund+| w:seller+| w:string+| w:sube w:tablet+| w:timeou w:tipo+de w:token+for w:trail
      w:tudo w:unknow w:versio+| w:what+it w:when+order w:work+| w:|+adapta w:|+conser w:|+cookie
      w:|+export w:|+file w:|+oculta w:|+stock w:|+sube
  - weight: 0.23
    features: >
      w:above w:along+with w:cashie w:circul w:colour w:colour+| w:conser w:cria w:domain+| w:down+|
      w:e w:everyw+| w:follow+it w:for+curren w:for+| w:from+us w:grafan w:hoje w:inclus w:ingred
      w:instan w:interv w:is+admin w:it w:it+use w:job w:null w:owner w:pacote+de w:point+at
      w:produt+| w:prueba+| w:pueden w:quando w:restar w:reword+them w:saniti w:seria w:settin
      w:ship w:stop+one w:surnam w:tambie w:task+| w:tempo w:them+locall w:tile w:to+erase w:town
      w:ts w:veze+| w:visiti w:|+aceita w:|+cashie w:|+deprec w:|+offer w:|+port w:|+requir
      w:|+seria w:|+typing
  - weight: 0.22
    features: >
      act:devise>term act:make>other field:interfaces_between_programs? w:a w:about+it w:ano+bisies
      w:author w:badge w:bisies w:chart w:debe w:decode+| w:favor w:flag w:flow+| w:german w:hour
      w:into+three w:invali w:just+say w:key+for w:line w:maquin+| w:mensag w:mete w:my+phone
      w:neste w:not+see w:onto w:optimi w:paymen w:por+mes w:primei w:random w:read+from
      w:redise+pantal w:sao w:sensib w:sideba w:size w:some w:want+to w:what+s w:window w:wire
      w:with+no w:|+dime w:|+mete w:|+not w:|+onto w:|+parent w:|+search w:|+start
  - weight: 0.21
    features: >
      field:games? manner:tiny manner:tiny? w:1+| w:16 w:accept+criter w:add+page w:allow w:anyone+|
      w:ao w:arquiv w:arrive w:callba w:cambia w:codigo w:compil+| w:con+su w:config+| w:contin
      w:differ+custom w:do+banco w:driver w:duplic w:eval w:final w:for+everyo w:form+| w:gauge
      w:guarda+| w:incluy w:length w:marcar w:medico+| w:mes+| w:metric w:nested w:no+sabe w:out
      w:out+as w:out+how w:owner+| w:packet w:pagina w:parent w:passe w:pix+| w:post w:race
      w:random+| w:rather w:rather+than w:roda w:shadow w:sugges w:that+list w:todo+sistem w:uns
      w:until w:us+off w:vender w:video w:way w:what+to w:when+there w:|+cria w:|+entreg w:|+last
      w:|+live w:|+phone w:|+rodape w:|+upload
  - weight: 0.2
    features: >
      act:settle>other field:observability last:mend object:designs term:parts_of_a_program+
      w:accoun+| w:arredo w:as w:at+99 w:boot w:card+in w:cobro w:cola w:consul w:corrid+| w:crea
      w:csv w:de+markdo w:discon w:docume+de w:door+code w:dot w:fila+| w:folder+| w:has+its
      w:header+| w:hour+off w:i+want w:in+app w:inbox w:into+one w:job+| w:jogo w:justo w:mark
      w:melhor+| w:mezcla w:moveme w:ni+se w:none w:not+read w:open+| w:para+as w:que+nao w:quiz
      w:rail w:reempl w:regret w:rerun w:rule w:screen+that w:so+| w:stagin w:stat w:tarea
      w:thi+week w:throug+them w:tre w:unit w:url w:usable w:vece w:what+would w:whiche w:wizard+for
      w:worksp w:yml+| w:|+clicki w:|+crea w:|+desde w:|+integr w:|+passa w:|+path w:|+they w:|+wire
  - weight: 0.19
    features: >
      manner:upheaval+ object:documents w:acerta w:afterw w:afterw+| w:arm64 w:belong w:catch
      w:cedilh w:chart+has w:clock+| w:com+teste w:como+| w:crashe w:curren w:de+compar
      w:defaul+port w:design+matrix w:dime+que w:edicio w:edit w:en+readme w:escape w:escrit+en
      w:etique w:fake+clock w:fed w:fed+by w:feed w:fetcha w:finger w:happen w:in+our w:in+wiki
      w:inheri w:inside w:interf w:is+allowe w:later w:locked w:make+me w:median+| w:new+owner
      w:night+| w:out+to w:photog w:pictur w:pie w:pin+| w:pointe w:pop w:port+to w:pytest+| w:rodar
      w:sale+en w:save w:schedu w:screen+where w:slider w:spinne w:to+talk w:tra w:unlock+| w:unread
      w:unused w:ventan w:weekly w:|+duplic w:|+forwar w:|+privat w:|+spinne
  - weight: 0.18
    features: >
      field:accessibility term:a_result_to_reach term:a_result_to_reach? w:2022 w:2022+| w:404
      w:accept w:animat w:archit+md w:assert+| w:bar+| w:bat w:built w:caminh+| w:can+use w:channe
      w:comman+| w:conseg w:consta w:convit w:cover+it w:de+otro w:de+que w:de+redond w:deberi+poder
      w:direcc w:door w:firefo w:fit+for w:fixing w:footer w:for+it w:for+remapp w:four w:frozen
      w:funcio w:go+for w:grafic w:grid w:habria w:habria+que w:hardco w:hasta w:hit w:identi w:if
      w:ignora w:ignore w:inform w:inject w:invali+| w:it+first w:it+was w:just+make w:key+in w:loja
      w:manage w:many w:merge w:monthl w:muda w:name+is w:next+| w:no+hay w:on+my w:own w:permis
      w:plugin+de w:previo w:promet w:propri w:publis w:remapp w:render w:saved+| w:seed w:set+it
      w:shard w:someti w:still+open w:swappe w:swappe+| w:sync w:table+driven w:tarde w:that+walk
      w:three+step w:to+any w:toggle+in w:total+| w:upload w:webhoo+de w:worker w:|+everyt
      w:|+inform w:|+migrat w:|+next w:|+order w:|+shard w:|+toolti w:|+weekly
  - weight: 0.17
    features: >
      field:identity field:law field:law? w:acces w:ajusta w:alphab w:ante+de w:apunta+en w:artist
      w:at w:be+found w:behind+| w:c w:caixa w:carreg w:checke w:cronom+| w:dashbo+with w:de+|
      w:digest w:entrie w:export+to w:faltam+teste w:favor+| w:fixa w:grado w:guest+can w:happen+in
      w:hotel w:implem+it w:into+someth w:low w:mejor+| w:networ w:on+what w:overha w:page+|
      w:plan+only w:plano+| w:point w:port w:porta w:proyec w:pupil w:que+atuali w:resume w:reused
      w:room+| w:rs w:send w:severa w:shippi w:signup w:so+i w:someon+s w:sorted w:spec+| w:stored
      w:stripe w:tenant w:that+only w:think w:togeth w:token+| w:vamo+abrir w:weathe+api w:well+as
      w:zsh w:|+ajusta w:|+aplica w:|+bot w:|+each w:|+escrib w:|+faltam w:|+hoje w:|+my w:|+overha
      w:|+patch w:|+resend w:|+tempor
  - weight: 0.16
    features: >
      act:write w:0+0 w:17 w:60 w:activi w:activi+| w:anothe w:at+end w:aunque w:backgr w:baixa
      w:below w:big+step w:book+| w:buildi w:can+try w:choke w:choke+on w:clicki w:color+| w:comand
      w:comand+de w:con+prueba w:covera+for w:decemb w:defaul+to w:dialog w:disabl w:disabl+after
      w:domain w:doorbe w:dump w:edit+| w:endere w:escolh+de w:explai+in w:facil+de w:favori
      w:figure w:for+later w:from+acros w:gitign w:give+people w:glob w:green w:health w:juego
      w:kitche w:line+on w:link+do w:margin w:mezcla+| w:move+it w:my+accoun w:my+own w:nada+quando
      w:necesi+que w:night w:no+covera w:numero+de w:outra+pessoa w:palett w:people+throug w:portal
      w:projec w:proper w:quai+dado w:quem+foi w:recomm+| w:reconn w:redo w:refuse w:report+card
      w:roadma w:s+still w:sensib+| w:shoppe w:shut w:signin w:simpli w:sirvan w:sitema
      w:somewh+sensib w:sortin w:stale w:storef w:t w:tela w:that+happen w:theme+| w:tipo w:to+my
      w:to+seller w:toolba w:visita w:voiceo w:warnin w:we+do w:which+file w:widget w:with+fake
      w:withou+checki w:write+tutori w:zoom w:|+debug w:|+figure w:|+logo w:|+plu w:|+resear
      w:|+revoke w:|+screen w:|+servid w:|+simpli w:|+suppor
  - weight: 0.15
    features: >
      field:interfaces_between_programs field:machine_learning field:programming? w:aba+de w:accide
      w:actual+docume w:after+i w:along w:appear+for w:basket w:by+accide w:carpet w:casa+| w:cause
      w:cause+| w:clock+change w:conser+| w:contri+how w:cookin w:d+like w:date w:day w:de+proyec
      w:de+relato w:differ+| w:digita w:direct w:dot+| w:editin w:en+titulo w:encuen w:end w:espera
      w:every+second w:everyb w:februa w:first+run w:for+me w:from w:gradle w:hash w:html w:invita+|
      w:jest w:last+week w:llegue w:login w:mas+| w:memory w:mientr w:name w:nao+acha w:now+that
      w:office w:older w:opened w:or+are w:people+are w:pick w:picker w:playwr+| w:popup+appear
      w:positi w:previe+pane w:primer w:produc w:reject w:s w:s+messag w:sabe+por w:saem
      w:share+dialog w:she w:shuffl w:sign+up w:spellc w:split w:step+at w:tabla+| w:teache+| w:tick
      w:titulo+de w:to+back w:to+stop w:todo w:tour w:unit+test w:use+someth w:vitest w:vitest+|
      w:vouche w:watche w:what+they w:write+runboo w:yester+s w:|+contro w:|+cuando w:|+dropdo
      w:|+fed w:|+inheri w:|+invite w:|+model w:|+nobody w:|+refact w:|+shuffl w:|+widget
  - weight: 0.14
    features: >
      field:localisation? field:testing+ field:user_interfaces manner:tiny+ w:40+000 w:about+one
      w:add+that w:added w:allowe w:anidad w:anidad+| w:anyone+who w:aplica+| w:attach w:automa
      w:aws w:bloque w:cambia+format w:certif w:chave w:check+that w:checki w:choosi w:coisa
      w:compar w:compla+| w:conten w:correo w:cup w:cup+into w:cup+| w:dale w:de+2 w:desact
      w:descri+in w:direcc+de w:do+fuso w:docume+| w:empres w:examen w:fail w:filter w:filtro+por
      w:fish w:fish+comple w:frame w:fuso w:fuso+horari w:halvin w:halvin+recipe w:handin w:happil
      w:hr w:i+give w:inteir+| w:is+one w:it+with w:kanban w:kid w:limite+| w:linea w:list+|
      w:loggin w:lower w:meant w:mensaj w:nome w:of w:ok+| w:on+save w:on+workin w:one+more w:over+|
      w:page+so w:pantal+para w:percen w:quebra+| w:recipe+turn w:recipe+| w:restab w:revoke+api
      w:route w:rule+| w:s+| w:second w:segfau w:servic+para w:show+title w:sistem w:sql w:src
      w:step+| w:storag w:sub w:subir w:taggin w:tarda w:that+doe w:that+we w:throw+when w:to+match
      w:trabaj w:typed w:user w:viewed w:we+got w:with+their w:|+carry w:|+dale w:|+downlo w:|+email
      w:|+halvin w:|+page w:|+progra w:|+quiero w:|+segfau w:|+snapsh w:|+token w:|+websoc
      w:|+workfl
  - weight: 0.13
    features: >
      act:make>requirements act:mend>checks manner:wish+ w:00 w:6 w:accent w:acros+page w:actual
      w:admin+| w:almace w:aula w:baixo w:baixo+| w:build+to w:bump w:cada+versio w:call+| w:camada
      w:can+never w:can+open w:can+see w:can+tell w:cero+| w:certai w:clave w:comma w:corrig
      w:could+be w:curl+| w:cut+it w:dato+| w:de+al w:de+como w:de+conexi w:de+espera w:de+versio
      w:descob+que w:deslig w:despue w:disagr+about w:dispos w:dist w:doc+| w:docume+como w:dry
      w:dry+run w:ds w:ds+store w:en+mapa w:enlace w:evento w:explic w:extens w:figure+out
      w:funcio+sin w:gate w:gate+| w:gerent w:gibber w:give+me w:going+to w:horari+| w:in+folder
      w:into+separa w:keep+both w:keep+playin w:key w:kit w:kotlin w:lay w:legacy w:lockfi w:mail
      w:media w:meetin w:minuto w:modo w:navega w:notifi+| w:off+for w:offer w:on+badge w:on+to
      w:page+on w:para+baixo w:pedir w:peso w:plain w:playwr w:plural w:possib w:primei+versao
      w:princi w:privat+| w:progre+| w:proper+| w:proxim w:que+aviso w:que+implic w:refill w:renomb
      w:resize w:run+tour w:said w:schema+| w:scramb w:search+sugges w:see+what w:send+| w:sozinh
      w:sozinh+| w:stall+at w:suppli w:tabla w:tag w:tangle w:tell+them w:to+hook w:treino w:trimme
      w:up+again w:upgrad w:usable+with w:use+to w:ve w:visito w:walk w:wipe w:z w:zsh+| w:|+ahora
      w:|+appoin w:|+baixa w:|+both w:|+caixa w:|+colour w:|+descue w:|+explic w:|+flag w:|+hook
      w:|+invita w:|+kid w:|+lay w:|+mock w:|+player w:|+renomb w:|+tenant
  - weight: 0.12
    features: >
      act:describe field:databases+ field:identity+ manner:sweeping manner:sweeping? manner:unknowns
      manner:unknowns? w:1+2 w:acesso w:ajuste w:album w:all w:antigo+contin w:as+custom w:as+foto
      w:atrasa w:behind w:binari w:body w:br w:build+it w:came w:chunk w:clean+it w:co w:coming
      w:comman+palett w:como+restau w:consul+por w:contad w:contra w:crea+pantal w:cuenta+de
      w:cut+off w:dark w:do+formul w:draggi w:drift w:each+role w:each+run w:editio w:egg w:elegir
      w:elemen w:env+var w:error+| w:escrib+test w:even+when w:everyo+s w:fail+about w:feedba+|
      w:find+cause w:five w:follow w:for+managi w:for+same w:foto+dos w:get+good w:gpx w:green+|
      w:guide+for w:hay w:hold w:i+never w:ids w:if+so w:imposs w:in+ten w:includ+it w:it+work w:ja
      w:jumper w:kick w:large w:lay+out w:ligado w:like+| w:loaded w:local+disk w:locked+note
      w:make+them w:managi w:map w:matriz w:meant+for w:mes w:motiva w:my+locked w:near w:no+change
      w:no+compro w:number+of w:number+| w:oculta+| w:off+by w:on+our w:otra+| w:our+contac
      w:our+instal w:out+into w:paquet w:para+lista w:partit w:payrol w:play w:projet w:protec+|
      w:protot w:questi w:raton w:read+only w:recomm w:record+| w:remain w:respon+to w:restar+|
      w:retrie w:revoga w:rodar+em w:ruim w:s+name w:s3 w:same+thing w:secret w:short+|
      w:should+only w:showin w:so+they w:someon+has w:someth+that w:sort w:standa w:stderr
      w:stderr+| w:submit w:survey w:system w:t+test w:take+| w:tecla w:than w:them+| w:tighte
      w:to+regist w:token+in w:traceb w:tree w:tudo+| w:tuesda w:unchan w:unchan+| w:url+can w:var
      w:vez w:wareho+| w:were w:wiki w:with+one w:with+shared w:with+unit w:would+be w:zip
      w:|+atuali w:|+audito w:|+clean w:|+corrig w:|+cover w:|+cronom w:|+doc w:|+editar w:|+encuen
      w:|+feed w:|+have w:|+reopen w:|+select w:|+tecla w:|+tighte w:|+true w:|+vista
  - weight: 0.11
    features: >
      act:mend>requirements w:1+1 w:500 w:accent+| w:accide+| w:agent w:allowe+to w:anythi
      w:aplica+en w:arquiv+tempor w:as+differ w:assert w:atuali w:basket+| w:borrow w:browse+|
      w:by+editin w:c+| w:caduqu w:call+in w:can+read w:cancel+| w:carry+on w:ci w:cli w:code+with
      w:com+mil w:con+codigo w:constr w:coorde w:copia+de w:could+use w:cover w:cria+tela
      w:custom+want w:da w:de+horari w:de+leer w:de+lo w:defect w:discon+| w:disk w:dueno w:en+cada
      w:en+guia w:enlace+magico w:entrar w:escrit w:estari w:fake w:fechar+| w:five+star w:flicke
      w:flood w:foi w:for+right w:foreve w:foto w:from+any w:girar w:grande w:greet w:greyed
      w:greyed+out w:guest w:hand w:hand+| w:have+severa w:http+client w:image+in w:in+contri
      w:in+doc w:in+scope w:into+its w:ipad w:is+wrong w:it+on w:leak+memory w:leftov w:line+in
      w:list+in w:live+update w:look+like w:magico w:mas+de w:matche w:mentio+it w:messag w:minute
      w:monoli+| w:moved w:mvp w:navega+| w:need+| w:ni w:nota w:note+by w:of+our w:ok w:orderi
      w:orderi+| w:overwr w:page w:pagina+| w:palett+for w:party w:paso w:pay w:photo w:pictur+|
      w:por+correo w:por+defect w:priori w:protec w:puedan w:quanti w:que+client w:quebra+quando
      w:quoted w:rapido w:reacha w:readab w:recycl w:refere+from w:replay w:replie w:replie+|
      w:saida w:salon w:say+she w:script+that w:seguri w:sesion w:sessao w:should+includ
      w:should+just w:show+up w:side+| w:sidewa w:signed w:sixty w:slug w:snap w:swap+| w:tal
      w:tal+cual w:telefo+de w:ten+| w:teste w:that+up w:them+out w:themse w:to+anothe w:to+it
      w:to+say w:topic w:topic+per w:type+in w:undo+| w:up+after w:up+at w:user+keep w:vea w:vuelva
      w:wait w:we+send w:we+stop w:webp w:websit w:week+| w:weight w:will+not w:with+keyboa
      w:|+accept w:|+admin w:|+alguie w:|+arabic w:|+calend w:|+copyri w:|+docker w:|+hash
      w:|+inclui w:|+introd w:|+lab w:|+merge w:|+now w:|+parser w:|+passwo w:|+pick w:|+plug
      w:|+reques w:|+resume w:|+robo w:|+run w:|+send w:|+server w:|+slug w:|+thing w:|+you
  - weight: 0.1
    features: >
      act:prove>checks field:dependencies? manner:wish manner:wish? w:accoun+is w:action w:actual+|
      w:add+side w:al+dia w:alguie+se w:aparec+inteir w:aparec+no w:arabic w:are+still w:argume
      w:as+they w:at+my w:autent w:baja w:betwee w:bounda w:buyer+money w:case+for w:clave+| w:clue
      w:clue+what w:column+in w:come+in w:congel w:copia+| w:copiar w:criter+for w:cubrel+con
      w:daemon w:de+carreg w:de+digita w:dentro w:depend+do w:do+it w:editen w:encryp+stored
      w:end+up w:enviad w:episod w:errata w:erro+de w:even+though w:falha w:falta w:file+it w:firing
      w:fix+| w:for+teache w:forty+minute w:from+math w:front w:gem w:genera w:gitign+| w:global
      w:good w:gzip w:headph w:hittin+send w:hold+buyer w:hoy w:identi+| w:implic w:in+cart
      w:index+| w:inicia w:intern+can w:it+somewh w:janela w:landlo w:lay+it w:leak+in w:lector
      w:let+people w:ligado+| w:linea+del w:lune+| w:march w:market+where w:math w:math+random
      w:may+ever w:mil w:minute+| w:minuto+| w:mirror w:mode+for w:money+until w:monito w:my+doorbe
      w:n w:nada+| w:no+clue w:nombre+del w:non+techni w:novo w:object+| w:on+any w:once+|
      w:one+instal w:one+or w:our+log w:pantal+| w:parser w:part+| w:passke w:people+with w:ponla
      w:post+to w:princi+| w:projet+| w:put+togeth w:py+| w:query w:queue+depth w:quick w:reader
      w:recurr+invoic w:rellen w:resolv+| w:respec w:rss w:salvo+| w:segfau+on w:send+code
      w:she+could w:siguen w:six w:snapsh w:star+rating w:start+on w:stop w:stuff w:suspen
      w:svelte+| w:ta w:target w:team+s w:their+| w:three+plan w:to+3 w:to+gitign w:todavi
      w:traceb+| w:turnin w:vai w:vez+que w:view w:watche+| w:whenev w:white+page w:who+s
      w:with+screen w:write+test w:yet w:you+are w:|+actual w:|+assert w:|+button w:|+explai
      w:|+grafic w:|+handle w:|+intern w:|+junta w:|+keyboa w:|+loggin w:|+nao w:|+open w:|+or
      w:|+pin w:|+ponla w:|+quien w:|+respec w:|+schedu w:|+stand w:|+suspen w:|+table w:|+tool
      w:|+webhoo w:|+whatev w:|+yet
  - weight: 0.09
    features: >
      field:outside_services manner:sweeping+ terms:2 w:00+| w:16+| w:200 w:3+2 w:30 w:30s w:30s+|
      w:aba w:abre w:accesi w:acros w:addres+| w:after+first w:anade w:anade+opcion w:anexo+de
      w:ao+mesmo w:apaga w:aparec+como w:api+with w:app+decide w:archit+list w:are+four w:area+|
      w:backwa w:backwa+| w:be+30s w:behalf w:bien w:bienve w:blank w:bought+sofa w:busca+|
      w:button+next w:cambio w:caminh w:can+pull w:can+run w:card+number w:carous w:centre
      w:change+it w:change+to w:closin w:code+block w:codeba+from w:collid w:compla w:consol+|
      w:contai w:cor w:correo+de w:cree w:cree+| w:dark+theme w:date+with w:date+| w:de+bienve
      w:de+gasto w:de+progre w:de+seguri w:decima w:decima+| w:depend+| w:deslig+| w:dialog+where
      w:doe w:drawin w:dropdo+| w:durati w:each w:earlie w:emit w:employ w:en+markdo w:end+of
      w:esta+indo w:everyo+else w:examen+de w:expose w:fetche w:ficam w:ficou w:file+with w:firefo+|
      w:fit w:flip w:for+choosi w:for+free w:foreve+| w:forget w:fotogr w:fotogr+| w:free+slot
      w:get+them w:gorele w:gorele+yml w:gpl w:gps+positi w:guesse w:guia+como w:have
      w:helper+return w:hidden w:high w:hint w:hold+one w:how+often w:i+d w:ignore+case w:image+|
      w:in+footer w:in+gorele w:in+its w:in+projec w:in+to w:indica w:indo w:interf+| w:is+none
      w:it+at w:iten w:letra w:list+of w:list+on w:lock+it w:mailbo w:mesmo+tempo w:millon
      w:millon+de w:mismo w:misse w:modern w:mongo w:mutati w:mvp+| w:narrow w:no+idea w:no+menu
      w:no+reason w:node+16 w:nome+do w:not+compil w:note w:novo+| w:nuevo+| w:of+1 w:often
      w:one+big w:only+by w:outlin w:overfl w:oye w:painel w:pairin w:passo+para w:past w:paused
      w:paused+| w:pharma w:pierde w:pista w:player+are w:presen w:pressi w:pricin w:proban w:propia
      w:puede+hacer w:python w:qr w:que+paso w:range w:rate w:read w:read+it w:recent w:regist+no
      w:replac+| w:reset+email w:revoke w:reward w:right+now w:seguin w:self+servic w:sent
      w:sequen+| w:sessio w:set+up w:sh+| w:share w:short w:sistem+| w:so+it w:sofa w:sofa+for
      w:somem w:someth+about w:stall w:start+with w:store+| w:su+propia w:suban w:talk+to
      w:tell+which w:tem+que w:ten+on w:than+one w:these+day w:thirty w:to+50 w:to+add w:to+archit
      w:toggle w:tsx w:two w:una w:undefi w:under w:up+by w:up+with w:user+do w:valida+| w:varian
      w:versao w:vier w:visive w:vote w:wander w:we+ask w:weeken w:weeken+| w:which+| w:who+viewed
      w:work w:|+acerta w:|+aluno w:|+anade w:|+botao w:|+deslig w:|+event w:|+helper w:|+histor
      w:|+keepin w:|+kill w:|+long w:|+media w:|+modern w:|+most w:|+nightl w:|+otra w:|+outlin
      w:|+profes w:|+same w:|+secret w:|+site w:|+tag w:|+two
  - weight: 0.08
    features: >
      act:compare>term w:000 w:3 w:after+pastin w:algum w:all+four w:all+night w:all+other
      w:ante+que w:antigo w:antigu w:anunci w:apagar w:archiv+with w:area w:around w:backof w:bank
      w:behalf+| w:being w:billio w:birthd w:bottom+bar w:bring+it w:bug+in w:bulk w:cada+clinic
      w:cadena w:cadena+de w:callin w:came+from w:can+only w:car w:case+sensit w:centra
      w:checki+anythi w:childr w:clinic w:comple+en w:confor w:confor+suite w:consen w:contad+de
      w:csv+import w:de+novo w:decide+que w:deep w:define+que w:deleti w:delive+addres w:dentro+da
      w:descue w:digit w:disagr w:do+menu w:dos+person w:downlo+| w:envia w:enviro+| w:esta w:evalua
      w:evalua+| w:eviden w:execuc w:explic+en w:failur w:false w:faltam w:favico w:fila+de
      w:firing+on w:flight w:flow w:for+every w:friday w:front+door w:got w:guarda+histor w:hacer
      w:hang w:have+eleven w:have+that w:host+severa w:hypoth w:import+| w:impres+termic w:ins
      w:instal+| w:is+out w:is+reacha w:it+can w:it+under w:lector+de w:let+custom w:let+you
      w:linha+| w:link+is w:lo+antigu w:log+how w:loop w:low+| w:mainte w:map+| w:memory+until
      w:mi+cuenta w:my+delive w:my+ex w:nadie+encuen w:nan w:natura w:naviga w:need+their w:nota+|
      w:offset w:old+domain w:on+tablet w:on+window w:one+table w:only w:open+it w:orient w:otra
      w:out+with w:packag+to w:padrao+do w:pagina+para w:para+baixar w:para+parcei w:pasar+|
      w:paso+para w:paso+paso w:passin w:pastin w:paying w:pedind w:pela w:pela+api w:people+what
      w:permis+por w:pestan w:picked w:plan+compar w:pres w:produc+| w:projec+file w:prueba+para
      w:pushed w:put+line w:q w:quanti+| w:queda w:rama+de w:readme+table w:readme+| w:recibi
      w:record w:recrea w:redese w:redsy w:regres w:reorga+| w:reserv w:respec+no w:restau+|
      w:rethin w:rompe w:run+as w:sabien w:safari w:salen+en w:say+invali w:se+puede w:search+find
      w:see+| w:sellin w:sensit+| w:show+me w:shown w:sin w:sit w:skip+three w:skippe w:so+para
      w:somewh+to w:sqlite+| w:stretc w:su+cuenta w:suite+take w:suite+| w:tell+people w:termic
      w:that+start w:their+gps w:title+| w:to+kick w:to+visito w:toda+as w:todo+| w:treat w:turn+it
      w:twilio w:uno+con w:until+box w:up+to w:url+for w:used w:valor+padrao w:variav w:ven
      w:verify+it w:vizinh w:walk+me w:we+call w:we+need w:webdav w:welcom+| w:went+out w:when+they
      w:which+is w:window+path w:workfl w:workin+| w:wrappe w:x w:year+of w:|+browse w:|+calcul
      w:|+cancel w:|+curren w:|+depend w:|+editor w:|+evalua w:|+expose w:|+format w:|+langua
      w:|+mail w:|+muestr w:|+over w:|+passin w:|+pupil w:|+query w:|+remove w:|+restru w:|+rethin
      w:|+scroll w:|+somewh w:|+staff w:|+stagin w:|+title w:|+total
  - weight: 0.07
    features: >
      act:write>other field:analytics? field:cloud_costs? field:mobile+ field:payments+ w:1+item
      w:1970 w:1970+| w:3d w:3d+| w:404+| w:add+user w:aftern w:album+| w:all+twelve w:ambien
      w:anybod w:anybod+can w:are+just w:are+turnin w:arm64+archit w:around+| w:as+1970 w:assume+one
      w:at+old w:attach+pdf w:audio w:author+header w:be+nice w:been w:both+set w:bounda+| w:browse
      w:bundle w:button+stay w:cep w:charge+custom w:chunk+| w:clara w:clara+| w:cluste w:cola+de
      w:coloca w:como+texto w:compro+de w:con+evento w:config w:constr+| w:contar w:contro+|
      w:conver+codeba w:could+read w:counte+as w:cuadra w:cual w:cual+| w:cubre+con w:cursor+|
      w:custom+say w:cut+| w:da+para w:day+they w:dbt w:de+ajuste w:de+fila w:deposi w:die w:differ
      w:discor w:disk+| w:do+client w:do+for w:do+rodape w:docker w:dua+veze w:during w:early
      w:eleven w:elige w:en+su w:enable w:encryp w:enemie w:escrib+en w:everyo+just w:exactl
      w:expiry w:facil w:factur w:factur+| w:fall w:false+| w:favour w:first+versio w:fix+typo
      w:float w:for+archiv w:for+arm64 w:foto+de w:found+| w:four+copie w:friday+| w:from+outsid
      w:german+| w:google w:grafic+| w:grande+| w:graphq w:groupe w:groupe+by w:harden w:helm
      w:helm+chart w:home+tab w:hook+it w:i+keep w:in+their w:indent w:indexe w:integr+| w:into+step
      w:ipad+| w:is+free w:leadin w:leadin+zero w:leave+| w:librer+para w:lift w:load+for w:local
      w:mail+| w:march+| w:may w:me+every w:member+s w:mistur w:mode+with w:monoli+into w:monore+com
      w:mundo+| w:my+whole w:nest w:networ+| w:newlin w:nightl+batch w:noite w:not+exist w:not+start
      w:nota+de w:nota+del w:notici w:num+monore w:of+date w:on+| w:one+wareho w:our+aws w:our+front
      w:out+why w:output+| w:pacien w:paid w:parcei w:parser+choke w:passke+| w:people+s w:picked+up
      w:png w:podcas w:podcas+| w:por+evento w:por+sms w:previe+| w:pricin+page w:prove w:que+eu
      w:que+le w:que+tocar w:querer w:quitar w:record+of w:regist+their w:reinte w:report+out
      w:reposi+num w:rework+that w:rewrit+it w:right+to w:ring w:rss+feed w:run+of w:run+whatev
      w:saem+com w:saving w:sectio+in w:see+their w:send+it w:sequen w:seu w:shape w:shared w:shoppi
      w:should+i w:should+nest w:side+compar w:silenc w:soma w:spacin w:spill w:start+| w:starve
      w:stay+disabl w:svg w:system+| w:team w:telefo+| w:tempo+de w:test+is w:texto+| w:that+go
      w:that+other w:they+arrive w:third+party w:throug+wall w:thumbn+| w:to+2 w:to+existi
      w:to+field w:to+postgr w:tocar w:tokeni w:too+long w:track+| w:tracki+page w:transc
      w:transf+betwee w:tray w:tre+vece w:trocad w:turnin+up w:twelve+packag w:ultima+actual
      w:versao+| w:versio+of w:vez+de w:video+| w:view+as w:wait+| w:walled w:walled+off w:who+they
      w:wind w:wire+it w:with+test w:wizard+| w:wrap w:wrote w:x86 w:year+| w:zoom+| w:|+api w:|+app
      w:|+bookin w:|+checko w:|+comput w:|+cpf w:|+ctrl w:|+cubre w:|+elige w:|+enemie w:|+env
      w:|+escape w:|+everyw w:|+field w:|+form w:|+from w:|+inject w:|+it w:|+mi w:|+modelo w:|+modo
      w:|+pressi w:|+rent w:|+reserv w:|+sign w:|+splitt w:|+traili w:|+viewer w:|+visiti w:|+voiceo
      w:|+wind
  - weight: 0.06
    features: >
      field:analytics field:credentials+ field:embedded_systems+ field:games field:mobile
      field:payments? field:programming+ w:0+even w:2+0 w:8080 w:8080+| w:acabam w:after+my w:alumno
      w:anchor w:ante w:anythi+| w:app+should w:are w:asiste w:asking+| w:at+their w:banner+is
      w:blocke w:bloque+| w:board+usable w:box w:budget+| w:build+next w:by+email w:by+one w:cache+|
      w:calcul+de w:cambia+nombre w:can+refund w:carpet+| w:case+in w:casino w:chatbo w:choose+|
      w:clippy w:close+| w:closed+| w:code+on w:coment+| w:compar+two w:compro w:conect w:contac+|
      w:core+| w:correc+| w:corrig+errata w:could w:custom+ask w:custom+write w:data w:de w:de+baja
      w:de+cuenta w:de+iten w:de+otra w:de+produt w:de+regres w:debe+tener w:decide w:decide+what
      w:delive+| w:desenh+| w:design+it w:dia+del w:dice w:disena+| w:distin+| w:domini w:domini+|
      w:edito w:effect w:em+modulo w:emoji w:empeza w:emptie w:en+calend w:en+campo w:en+lector
      w:en+manual w:en+navega w:end+| w:engine w:englis+| w:entien+| w:entrar+| w:esm w:esm+| w:essa
      w:estar w:estati w:even+with w:every w:every+keystr w:every+servic w:everyo+in w:everyt+|
      w:eviden+| w:ex w:exif w:expens w:expira w:faltan w:favico+404 w:flatte w:focu w:for+that
      w:from+web w:fuera+para w:full+card w:game+is w:gera w:giro w:give+out w:grafic+de w:haga
      w:have+to w:hook+| w:hora w:host w:hour+| w:impres w:in+each w:in+front w:in+roadma
      w:in+spread w:in+throug w:intro w:invite+link w:is+2 w:is+full w:is+printe w:it+ought w:itself
      w:itself+| w:keystr w:keystr+| w:kotlin+| w:latera+| w:leader w:leg w:leg+| w:letter
      w:letter+| w:libera w:libro w:libro+puede w:link w:list+it w:livre w:loud w:make+kanban
      w:marca w:markdo+render w:match+| w:migra+para w:minha+senha w:minimo+| w:missin+from
      w:modelo+| w:modo+oscuro w:my+machin w:need+full w:newest w:no+distin w:no+sistem w:nombre+de
      w:not+reach w:nothin+stop w:number+are w:number+at w:of+docume w:of+my w:of+order w:of+real
      w:ofx w:on+user w:on+with w:once w:orient+| w:oscuro w:other+websit w:our+enviro w:our+markdo
      w:out+at w:packag+is w:para+invita w:paypal w:people+can w:people+delete w:people+use
      w:permis+| w:pickle+load w:pista+| w:pixel+| w:planne+pick w:plug w:plugin w:pode+enxerg
      w:pon+numero w:possib+| w:postin w:practi w:primer+| w:proble w:proble+| w:produc+review
      w:pushe w:que+abre w:que+esta w:que+faz w:rapido+| w:re+render w:reach w:realis w:really+came
      w:recipi w:rehaz+pantal w:reload w:render+entire w:reorde+playli w:rest+| w:rotate w:routin
      w:rs+| w:s+behalf w:s+ticket w:saida+| w:sala w:santa w:scan w:scope+| w:script w:script+|
      w:scroll+past w:se+guarda w:se+vea w:second+one w:second+wareho w:secret+santa w:semver
      w:sensib+first w:sensor w:serve w:served w:servid w:sessao+de w:share+icon w:shop+s
      w:should+keep w:siempr w:siempr+| w:single+| w:size+| w:slot w:slot+| w:sola w:sold
      w:some+other w:song w:sort+it w:split+monoli w:stay+in w:stay+on w:stream+| w:subjec
      w:subjec+| w:subtit w:sync+| w:tabela+| w:take+minute w:taking w:tap+| w:tarjet w:te w:team+|
      w:tempo+| w:tener w:tener+su w:termin+| w:test+helper w:that+page w:them+green w:they+do
      w:they+should w:tie w:tienen+que w:time+out w:timest w:to+anybod w:to+me w:toca w:torren
      w:touche w:transp w:traz w:trocan w:trust w:ultima w:unidad w:unidad+| w:up w:used+to
      w:varian+| w:visa w:visiti+some w:wallet w:week+off w:what+i w:wheel w:when+i w:when+list
      w:when+my w:with+obviou w:with+short w:work+on w:wrappe+| w:wrong+when w:you+in w:|+acabam
      w:|+androi w:|+audio w:|+blocke w:|+comand w:|+durati w:|+encryp w:|+even w:|+filter w:|+full
      w:|+mandan w:|+mapa w:|+mis w:|+mostra w:|+nosso w:|+pantal w:|+pause w:|+plugin w:|+projec
      w:|+prove w:|+pushe w:|+re w:|+reset w:|+script w:|+single w:|+store w:|+su w:|+survey w:|+sus
      w:|+templa w:|+tie w:|+tokeni w:|+tracki w:|+trial w:|+usa w:|+ya
  - weight: 0.05
    features: >
      act:ask>documents act:settle>term field:system_structure? last:write manner:settled
      manner:settled? w:2 w:200+zoom w:aconte w:aftern+| w:agenda w:all+our w:altern+| w:aluno
      w:ambien+de w:antigu+| w:are+in w:are+stale w:argume+| w:arm w:ask+for w:ask+to w:assign
      w:async w:at+200 w:at+which w:authen w:authen+| w:automa+check w:avatar w:aware w:aware+call
      w:away w:baffle w:baja+| w:be+forgot w:becaus+we w:blurry w:bom w:bookin+| w:bos w:both+side
      w:both+| w:bottom w:branch+name w:break+thi w:broker w:broker+restar w:build+me w:bundle+|
      w:busca+nao w:by+side w:by+| w:caja w:callba+| w:camera w:campo+de w:canal w:canva
      w:cartao+salvo w:catalo w:causa w:causa+| w:cdn w:cell w:cem w:cent w:change+how w:change+my
      w:chart+on w:chave+de w:check+to w:checko w:child w:child+s w:choose+one w:clas+| w:cli+|
      w:clicka w:close+tab w:cmd w:codigo+por w:coluna w:comand+que w:come+out w:comeca w:comma+|
      w:commen+| w:compla+about w:compru w:concer w:conexi w:config+in w:confir+it w:contac+form
      w:conten+| w:cookie+banner w:copie+of w:counti w:courie w:cpf w:cpf+dos w:ctrl+c
      w:custom+upload w:dar+zoom w:de+entrad w:de+mercad w:de+produc w:de+tela w:del+pie
      w:delete+unused w:depart w:deploy w:design+screen w:detail+| w:detect w:did+not w:do+editor
      w:doing+that w:donde+dueno w:door+| w:down w:durant w:durati+parser w:easier w:editar w:ello
      w:ello+| w:else+| w:em+servic w:empeza+| w:empiez w:enable+| w:encuen+causa w:enlace+del
      w:entera w:entra+no w:entrad w:entrad+| w:errada w:esa w:escala w:esta+abando w:expire+|
      w:extend w:fechar w:feed+| w:ficher w:filter+by w:first+launch w:for+missin w:for+second
      w:forgot w:from+one w:fuga w:fuga+de w:full+text w:genera+comman w:giant w:go+to w:goe
      w:goe+to w:got+my w:haircu w:hambur w:hay+fuga w:health+check w:hosted+instan w:html+saniti
      w:http w:hunt w:id+in w:impede w:in+inbox w:in+level w:in+ticket w:in+with w:includ+| w:incogn
      w:is+back w:is+down w:isolat w:it+all w:it+is w:it+possib w:it+proper w:it+should w:its+own
      w:ja+existe w:jeito w:keep+what w:kubern w:label+| w:langua w:laptop w:layer w:link+on
      w:linter w:listad w:listad+de w:lleval w:load w:login+with w:look+blurry w:machin w:make+sense
      w:manage+| w:mandal w:mapa+| w:mb w:meno+| w:menu w:mercad w:mercad+pago w:mese w:mesma w:meta
      w:mid w:minimo w:mirar w:mistyp w:mock w:mode+| w:module+| w:mostra w:move+us w:moved+betwee
      w:mush w:musica w:my+note w:naviga+| w:need+it w:need+its w:need+tree w:negati+| w:nem
      w:next+person w:no+nome w:no+topo w:no+vuelva w:nomina+de w:nothin+is w:num+servic w:numero+en
      w:obviou w:oculto w:of+rail w:of+result w:off+from w:on+arm w:on+both w:on+order w:ontem
      w:openin+second w:order+table w:our+app w:outgoi w:output+is w:overla+| w:page+size
      w:page+with w:pantal+donde w:para+pedir w:para+quem w:partne+| w:paso+de w:passwo+reset
      w:path+to w:pause w:pedido+como w:pedir+cita w:per+page w:persis w:person+s w:perten
      w:plu+help w:pod w:point+to w:por+postgr w:poster w:pot w:pra w:preset w:preset+| w:profes
      w:progre+bar w:propia+base w:propio w:proxy w:prueba+de w:pull w:pupil+| w:push+| w:querem+que
      w:quiosq w:rail+monoli w:rara w:rating w:re+openin w:reacha+from w:reachi w:ready w:red+|
      w:reestr w:refact+parser w:releas+note w:reliab w:reliab+| w:repeat w:reques+for w:reserv+|
      w:reset+link w:resizi w:restau w:retorn w:retrie+| w:rol w:roundi w:run+headle w:run+in
      w:s+intern w:sala+| w:say+0 w:scrape w:securi+camera w:senha+do w:sense w:sessio+timer
      w:side+by w:sign+our w:signed+in w:simpli+it w:skip w:slack w:slice+| w:sms w:so+on w:ssh
      w:state+in w:statu+is w:stock+| w:stop+| w:stoppe w:street w:studen+found w:suppor
      w:suppor+both w:sustit w:table+to w:tarjet+| w:ten+page w:that+follow w:they+re w:though+it
      w:throug+gate w:timezo w:timezo+aware w:to+come w:to+mush w:to+one w:to+subscr w:today+s
      w:togeth+| w:tomorr+s w:too+small w:topo w:traili+comma w:tree+of w:trigge w:ts+| w:tui
      w:turma w:turma+| w:twenty w:two+pixel w:type w:typo w:undern w:undo w:update+readme
      w:upload+| w:userna w:uso+| w:utcnow w:uuid w:v1 w:versio+1 w:vuelva+pasar w:want w:warnin+|
      w:we+have w:weekly+digest w:well+| w:when+we w:with+someth w:word+count w:worksp+|
      w:write+guide w:zoom+para w:|+anythi w:|+area w:|+arquiv w:|+big w:|+da w:|+descob w:|+direcc
      w:|+focu w:|+hoy w:|+html w:|+hunt w:|+impede w:|+lexer w:|+librar w:|+librer w:|+lleval
      w:|+mandal w:|+medica w:|+memori w:|+pedido w:|+percen w:|+pharma w:|+reestr w:|+saldo w:|+she
      w:|+skip w:|+sold w:|+some w:|+someth w:|+speed w:|+substi w:|+svg w:|+test w:|+teste
      w:|+today w:|+treat w:|+twilio w:|+unread w:|+with
  - weight: 0.04
    features: >
      act:make>documents field:distributed_work+ field:localisation w:24 w:3+en w:95 w:acaba
      w:acros+all w:acros+| w:act w:action+| w:adapte w:adapte+| w:add+login w:admini w:ago
      w:ago+still w:airflo w:alarm w:all+over w:almace+| w:analyt w:answer+in w:answer+its
      w:anyone+holdin w:api+para w:app+just w:arabic+reader w:archiv+| w:are+stored w:arquiv+do
      w:arrow+point w:articl+| w:assina w:ast w:ast+| w:at+once w:back+after w:back+| w:banner+|
      w:be+fetche w:bearer w:bindin w:borra w:breaki+| w:build+from w:buscar w:cada+franqu
      w:cada+vez w:can+cancel w:can+change w:can+| w:cantid w:cantid+3 w:catalo+| w:centra+|
      w:checki+| w:clicki+pay w:code+in w:code+so w:com+mao w:coming+back w:como+signo w:compon
      w:con+permis w:config+for w:confun w:consol+log w:coordi w:copie w:corner w:counte+in w:creden
      w:csv+| w:cuando+hay w:cuando+vuelva w:cubre w:custom+twice w:dag w:de+admini w:de+cobert
      w:de+desfaz w:de+excel w:de+grafic w:de+ler w:de+memori w:de+meno w:de+pestan w:de+saida
      w:de+saldo w:de+vez w:deleti+thing w:demai+| w:descom w:descon w:desfaz w:deskto+app
      w:despue+de w:despue+| w:devtoo w:devtoo+| w:digit+| w:direcc+| w:discov+| w:dispos+| w:divisi
      w:dni w:docume+clas w:docume+with w:dog w:double+clicki w:down+in w:drop+it w:due w:eight
      w:elige+librer w:em+csv w:em+que w:en+carrit w:en+dos w:endpoi+that w:englis w:entre+servic
      w:espaco w:etique+| w:even+we w:everyt+we w:exerci w:extern w:extrat w:factor w:fail+on w:far
      w:faz+troca w:filter+| w:five+tab w:fix+whatev w:float+in w:for+now w:form+into w:four+digit
      w:franqu w:free+accoun w:from+second w:from+| w:front+| w:full+name w:gatewa w:get+it
      w:get+new w:gettin+starte w:give w:global+single w:go+from w:golden w:golden+file w:guest+s
      w:have+it w:have+no w:having w:higher w:histor+tab w:hostna w:hostna+| w:househ+| w:img
      w:import+from w:in+basket w:in+range w:in+schedu w:inbox+| w:inclui w:indexe+| w:indice
      w:instan+can w:into+order w:is+being w:is+ignore w:is+labell w:is+| w:it+in w:it+right
      w:it+say w:it+would w:justif w:keep+breaki w:keep+sellin w:keep+their w:keep+workin w:keepin
      w:la w:la+| w:labell w:lado w:last+releas w:last+row w:leer w:legend w:leitur w:leitur+|
      w:length+from w:lento w:lexer w:light w:lint+| w:list+is w:litera w:llegad w:llegad+| w:load+|
      w:local+file w:look+for w:loop+| w:lose+their w:mandan w:mao w:mark+| w:mayor w:mayore
      w:mayore+no w:mejora w:member w:memori w:merge+two w:mergin w:mergin+two w:metron w:mi+correo
      w:migrac+| w:migran w:minimu w:mira+que w:misma w:moment w:monoli w:mouse w:move+to w:mover
      w:my+journa w:my+passwo w:my+pi w:name+with w:named w:nested+list w:never+be w:never+reconn
      w:newest+first w:newlin+| w:nginx w:nivel w:nos+convie w:notifi+centre w:number+is w:of+main
      w:of+render w:on+for w:on+is w:on+pricin w:one+binary w:only+me w:onto+it w:or+not
      w:other+people w:other+projec w:our+librar w:our+servic w:our+slack w:our+snapsh w:outgro
      w:outro+client w:own+messag w:pacien+| w:para+postgr w:paragr w:param w:parece w:parent+should
      w:party+app w:pas+| w:pay+charge w:permit+export w:pestan+| w:phone+number w:php w:picker+|
      w:pickle w:pile w:pile+up w:playin w:please+sort w:postco w:price+in w:printa w:privat+note
      w:prod w:prove+with w:python+3 w:que+conseg w:que+entra w:que+librer w:que+solo w:quem
      w:quem+usa w:range+module w:recien w:recien+llegad w:reconn+once w:reconn+| w:referr w:refres
      w:refres+| w:relati w:reques+is w:rerun+| w:reserv+en w:resizi+termin w:restru w:result+is
      w:revien w:revien+con w:right w:right+after w:roadma+md w:rodape+da w:rotati w:row+of
      w:runner+want w:s+addres w:s+bookin w:s+mark w:s+parcel w:salida w:same+behavi w:scan+can
      w:scanni w:se+pierde w:seam w:search+my w:second+after w:second+person w:sensit w:server+must
      w:server+should w:servic+centra w:settin+| w:seven+| w:severa+| w:shared+core w:ship+|
      w:should+get w:sign+in w:signed+out w:signo w:signo+raro w:siguie w:silent w:sit+in w:smalle
      w:some+of w:some+sort w:somewh+| w:son w:spell w:spot w:sql+inject w:squash w:strang+s
      w:studen w:su+propio w:suit w:suppor+bundle w:svg+| w:switch+to w:symlin w:sync+comman
      w:tab+togeth w:tela+de w:tempor+| w:ten+year w:termin+output w:test+de w:test+suite w:test+|
      w:that+can w:that+fail w:that+i w:that+work w:that+would w:their+first w:them+for w:they+never
      w:thi+releas w:thread+| w:thrott w:throw w:thursd w:thursd+s w:till+must w:time+in w:tmp
      w:to+draw w:to+fix w:to+know w:to+left w:to+people w:to+public w:to+reorde w:to+single
      w:to+start w:to+stay w:to+work w:todo+client w:token+do w:top w:trae w:tree+| w:turn+out
      w:tv+| w:up+as w:up+on w:up+when w:url+| w:user+can w:user+s w:usuari+no w:vacio w:vacio+|
      w:ve+outgro w:visito+| w:vuelta w:want+their w:week+s w:whatev+you w:when+shop w:when+you
      w:who+has w:who+type w:whole+app w:with+all w:with+differ w:with+new w:with+two w:workin+after
      w:writte+to w:xml+import w:|+acros w:|+apunta w:|+chart w:|+column w:|+compil w:|+consol
      w:|+emoji w:|+fail w:|+gente w:|+golden w:|+hasta w:|+health w:|+hotel w:|+justif w:|+linter
      w:|+lower w:|+many w:|+mejora w:|+mergin w:|+migran w:|+mira w:|+mobile w:|+our w:|+pdf
      w:|+podcas w:|+pode w:|+quote w:|+return w:|+room w:|+runner w:|+sectio w:|+sensor w:|+settin
      w:|+shop w:|+siguie w:|+statu w:|+task w:|+that w:|+till
  - weight: -0.04
    features: >
      act:ask>other field:outside_services? last:alter w:20 w:4+0 w:acceso w:access w:add+them
      w:adult w:ainda w:algun w:any+of w:are+not w:are+our w:atende w:audito w:bem w:botao
      w:botao+de w:can+get w:check+if w:cleare w:collea w:column+| w:com+acesso w:come+up w:comerc+|
      w:compos w:connec+| w:conseg+se w:contai+| w:cookie+still w:criter+on w:cycle w:dado w:dato+de
      w:de+acepta w:de+contro w:de+pago w:de+plano w:de+todo w:device w:diagra w:diagra+| w:doi+|
      w:drag w:draw w:editor+for w:emaili w:enxerg w:even w:event+table w:event+| w:every+module
      w:exist+for w:extra w:famili w:fetche+whatev w:fila w:find+where w:first+time w:first+timer
      w:flujo+de w:fluxo w:for+exchan w:for+order w:for+search w:forma w:format+for w:freeze
      w:funcio+| w:galler w:gasto+| w:get+around w:get+back w:given+| w:gratui w:gratui+| w:guessi
      w:guide+| w:hacer+| w:health+record w:histor+del w:hook+for w:hosted w:hover w:how+module
      w:if+they w:in+addres w:in+produc w:ingest w:it+off w:jump+to w:just w:kb w:layout+for
      w:leap+day w:left+in w:leitor+de w:lettin w:lighte w:link+previe w:locals+| w:log+out
      w:login+for w:lose w:make w:micros+siendo w:mum+could w:newcom+| w:non w:nos+| w:not+asking
      w:num w:on+raspbe w:on+using w:one+shop w:opinio+| w:option+are w:or+just w:or+should
      w:order+by w:outbox w:panel+de w:papel+| w:para+nos w:para+probar w:parada w:parada+|
      w:petici+de w:pivot w:place w:plan+de w:porque w:precio w:previe+fetche w:publis+event
      w:put+thi w:quedan w:quiero+que w:raro w:readme+still w:real+bug w:refato w:releas+candid
      w:remind+| w:revoki w:ruff w:s+given w:s+out w:sair w:say+to w:see+anothe w:senha w:sentry
      w:servic+con w:share+one w:shop+to w:siendo w:sincro+| w:sketch+how w:sku w:so+people
      w:solo+diagno w:source+of w:swap+shift w:tax w:test+or w:them+to w:there+standa w:three+copie
      w:to+their w:to+us w:tracke+offer w:transa w:trim w:trim+it w:trocar w:upgrad+guide
      w:usabil+do w:usabil+| w:ve+got w:verify+for w:vue+| w:walkth w:we+actual w:we+d w:weekly+|
      w:what+can w:who+see w:wiki+page w:win+| w:with+way w:with+| w:withou+breaki w:wizard
      w:wordin+for w:would+fit w:would+it w:would+look w:write+down w:write+user w:wrong+thing
      w:yet+| w:|+arrow w:|+close w:|+coloca w:|+come w:|+excel w:|+given w:|+leitor w:|+lista
      w:|+revoki w:|+slider w:|+take w:|+trim w:|+whoeve
  - weight: -0.05
    features: >
      act:devise>checks act:examine field:product_planning+ manner:irreversible manner:irreversible?
      w:able w:able+to w:acresc w:alguma w:annoyi w:anywhe w:aqui w:archit+| w:around+for
      w:at+checko w:at+delive w:at+thi w:at+what w:avatar+upload w:awkwar w:bate+com w:be+able
      w:bill+| w:bit w:branch+| w:broken w:by+changi w:cadast+| w:can+keep w:card+or w:care w:carrin
      w:case w:case+enough w:change+md w:check+in w:client+| w:cobre w:code w:confus w:conseg+ler
      w:conta+de w:copied w:could+not w:de+csv w:delive+slot w:depend+on w:doe+it w:duplic+| w:edge
      w:editar+| w:emitir w:emitir+nota w:en+paso w:en+produc w:enough+| w:entra+| w:expire
      w:expres+parser w:fallan w:filesy w:get+out w:goe+out w:guest+| w:hand+before w:happy
      w:happy+path w:have+two w:head w:http+| w:i+have w:i+sell w:inicio+| w:instru+| w:intera
      w:it+doe w:it+for w:jump w:just+add w:jwt w:lanzam w:lesson w:let+third w:locall w:locall+|
      w:log w:logged w:manipu w:mornin w:mum w:my+mum w:necesi w:never+find w:new+one w:not+tell
      w:nova w:nuestr w:nurse+s w:one+happy w:one+page w:one+per w:only+have w:open+app
      w:open+intern w:or+on w:packag+json w:packag+| w:para+emitir w:para+lancar w:parte w:path+case
      w:people+do w:perde w:placa w:por+| w:port+8080 w:portug w:post+| w:precio+| w:price+|
      w:propos+| w:puede w:regra w:regra+de w:report+back w:report+page w:reques w:rich w:rich+text
      w:s+test w:scenar w:sei w:senha+| w:sense+to w:separa w:server+on w:setup+| w:share+link
      w:shorte w:simple w:sistem+de w:sleep+timer w:spelli w:stick w:tempor w:tengo w:test+button
      w:text+editor w:text+file w:that+matter w:that+two w:they+be w:they+| w:thief w:third+partie
      w:throug+by w:to+top w:tomorr+| w:top+of w:us+| w:usual w:vanish w:vite w:we+only w:will+be
      w:with+per w:|+aguant w:|+averig w:|+data w:|+desenh w:|+exampl w:|+has w:|+ios w:|+licenc
      w:|+on w:|+only w:|+pessoa w:|+puede w:|+under w:|+write
  - weight: -0.06
    features: >
      act:examine>other w:1+9 w:12 w:9 w:9+| w:all+in w:any+custom w:approa w:articl w:as+first
      w:at+3 w:averig w:be w:blind w:build+| w:buildi+| w:bus+| w:calmer w:calmer+layout w:can+i
      w:cheape w:click w:column w:comand+| w:con+dato w:contra+say w:crafte w:cuenta w:da+lista
      w:dad w:daily+| w:danger w:databa+that w:de+dato w:deberi+verse w:deploy+| w:detail w:do+they
      w:doi w:draft+| w:dua+pessoa w:earn+place w:ecra w:ele w:ella w:empty w:entry+| w:epic
      w:epic+into w:escrev+tutori w:escrib+prueba w:exist w:fica w:firma w:food w:for+error
      w:for+export w:for+handwr w:for+one w:fronte w:gap w:genera+| w:gift w:going+back
      w:good+enough w:he w:holida+| w:how+my w:i+touch w:in+export w:in+here w:is+finish w:is+on
      w:lectur+| w:logged+in w:losing w:match w:memory+| w:monday w:mornin+| w:music+player w:my+dad
      w:nota+fiscal w:number+in w:of+memory w:of+their w:offlin+mode w:on+every w:on+small
      w:one+still w:open+source w:orm w:packag w:path w:playli+| w:por+onde w:pull+reques
      w:quando+dua w:que+deberi w:que+foi w:quote w:rent+remind w:repart w:repo+| w:restau+backup
      w:result w:result+| w:s+api w:se w:se+perde w:se+quedan w:see+each w:seller w:set+them
      w:should+talk w:snippe w:stdin+| w:subscr w:sure w:that+run w:that+they w:them+into
      w:them+proper w:three w:tiempo+| w:to+take w:to+| w:type+column w:ui w:verse w:wareho w:wasm
      w:way+back w:we+start w:what+exist w:where+to w:where+we w:whoeve+is w:with+curl w:with+exampl
      w:with+type w:with+us w:would+we w:your w:zone+| w:|+bad w:|+contra w:|+de w:|+failed
      w:|+guest w:|+idea w:|+lot w:|+point w:|+procur w:|+short w:|+studen w:|+tengo w:|+track
      w:|+walk
  - weight: -0.07
    features: >
      act:prove>documents term:parts_of_a_program term:parts_of_a_program? w:am w:area+do w:as+it
      w:assist w:bad+is w:bate w:become w:belong+in w:blueto+| w:can+be w:cart+| w:cien w:clean
      w:cluste+| w:collec w:como+deberi w:comple+| w:comuni w:cover+new w:covera+| w:crumpl
      w:custom+would w:de+config w:de+outro w:de+public w:deberi+probar w:demasi w:develo w:diary
      w:do+with w:doe+anythi w:donde+deberi w:draw+up w:edge+case w:en+calcul w:esta+petici
      w:ever+get w:every+new w:exist+| w:faq+md w:faz+sentid w:for+my w:from+merged w:gato w:gato+|
      w:grown w:handwr+delive w:how+bad w:how+do w:how+far w:how+other w:how+would w:huge w:in+chat
      w:in+readme w:in+user w:is+for w:it+ok w:it+to w:keep+asking w:keep+going w:kiosk w:launch+|
      w:librar+| w:librer+de w:look+at w:mano w:marco w:me+same w:meal w:merged w:meu+jogo w:migrat
      w:more+than w:must+have w:nessa w:not w:ok+that w:on+open w:on+shared w:out+of w:outro+usuari
      w:own+servic w:page+for w:para+valida w:pasare w:pasare+de w:petici w:poe w:por+outro w:pouca
      w:power w:power+user w:priori+esta w:privad w:propoe+arquit w:provid w:reader+user w:reconc
      w:releas+| w:resche w:review+my w:s+patien w:sample+| w:se+passar w:ship+these w:solo+quiero
      w:solver w:spread+| w:stdin w:sugges+friend w:suport w:suppor+want w:take+forty w:tamanh
      w:text+is w:their+own w:thing+we w:to w:to+double w:transl w:try+to w:tutori+that w:usuari
      w:vivir+logica w:want+my w:web+blueto w:write+requir w:|+backfi w:|+cache w:|+deixa w:|+donde
      w:|+driver w:|+essa w:|+guide w:|+import w:|+map w:|+nothin w:|+packag w:|+poe w:|+reconc
      w:|+report w:|+team
  - weight: -0.08
    features: >
      act:alter>term field:dependencies field:embedded_systems field:embedded_systems?
      field:operations? field:system_structure w:adr+| w:answer w:as+adr w:backfi w:be+|
      w:broken+link w:bus w:code+come w:comput w:da+pra w:dado+pessoa w:decide+how w:dejalo
      w:desenh+arquit w:dos w:double+| w:escopo+da w:especi+| w:fala w:filtro w:form+is w:fosse
      w:gasto w:gb w:give+up w:go+back w:has+to w:how+well w:i+forget w:in+editor w:is+hiding
      w:know+| w:leap w:let+partne w:link+to w:ll+see w:metade w:monta w:mudari w:my+diary w:my+next
      w:not+port w:now w:on+one w:other w:out+for w:out+where w:outsid w:perigo w:pi+5 w:port+anythi
      w:price w:prueba+que w:que+| w:read+our w:record+it w:remind+schedu w:risky w:run+on w:run+|
      w:saying w:search+| w:set+with w:set+| w:should+pickin w:should+try w:side+of w:six+month
      w:small+screen w:smoke w:so+that w:solved w:someth+is w:stage+| w:state w:that+keep w:they+ll
      w:ticket+| w:tiene+sentid w:to+feel w:untang w:untang+them w:use w:verifi w:we+know
      w:what+each w:whispe w:worst w:yaml w:|+change w:|+collec w:|+decide w:|+define w:|+dejalo
      w:|+folk w:|+for w:|+half w:|+its w:|+modulo w:|+monta w:|+precis
  - weight: -0.09
    features: >
      act:settle>requirements w:2+millio w:25 w:80+000 w:aos w:ask w:aviso+de w:baixar w:before+i
      w:beta w:big w:bigges+custom w:casa w:claim w:codeba w:como+voce w:con+teclad w:covera
      w:critiq+it w:css w:databa w:databa+| w:de+devolu w:de+portad w:de+reserv w:doe+pdf
      w:draw+line w:ele+| w:equipo w:errado w:escrev+passo w:esquem w:failed+| w:fixed w:fluxo+de
      w:font+| w:fortun w:gift+card w:habit w:hay+| w:in+as w:in+one w:inicio w:it+let w:lista
      w:listen+on w:look+into w:m w:manten w:mismat w:my+game w:my+recipe w:na w:name+| w:next+six
      w:nightl w:no+tiene w:not+be w:nothin+check w:nothin+to w:nuestr+modelo w:our+bigges w:out+who
      w:out+wrong w:overni+| w:paper+only w:para+primei w:passa w:patche w:people+see w:place+|
      w:planne+| w:platfo+| w:portat w:prd+for w:promis w:promis+| w:propon+como w:que+fica
      w:quem+tem w:recept w:remove+| w:reorde w:reposi+| w:review+how w:sair+do w:saving+|
      w:see+first w:serial w:servic+| w:seven w:si+es w:signat w:so+lista w:social+| w:solo+con
      w:star w:static w:summar w:svelte w:teclad w:teclad+| w:term w:text+in w:tiempo w:time+zone
      w:to+ask w:to+releas w:track+down w:transf w:trocar+senha w:vazia w:view+of w:who+lost w:yoga
      w:|+invest w:|+no w:|+onde w:|+refres w:|+schema w:|+summar w:|+sync w:|+teache w:|+transl
  - weight: -0.1
    features: >
      w:abused w:abused+| w:add+docstr w:anade+prueba w:api+public w:asking+how w:break+it
      w:busine+rule w:can+they w:comerc w:conclu w:cuenta+| w:devolu w:disena w:divide w:do+anunci
      w:donde+se w:done+mean w:duckdb w:email w:etapa+| w:export+or w:falar w:fiable w:file+in
      w:find+out w:for+public w:from+their w:gain w:game w:headin w:hora+| w:idea+| w:in+review
      w:inside+our w:is+suppos w:it+be w:it+need w:keyclo+| w:licenc+of w:list+what w:listen
      w:logado w:lost w:lote w:me+manual w:mean+for w:meanin w:mi+app w:money+| w:motore w:motore+de
      w:nat w:need+printa w:nice w:now+| w:numa w:ocr w:old+| w:one+run w:option+| w:or+right w:pas
      w:pausa w:pausa+| w:planti+| w:pool w:probar+mano w:questi+| w:repair w:run+it w:sdk w:self
      w:should+| w:show+people w:show+| w:son+fiable w:state+for w:substi w:sus w:table+or w:tester
      w:that+expire w:there+| w:tiene w:to+backup w:try+| w:tutori+| w:van w:vended w:verdic+|
      w:wall+of w:what+done w:whatev+break w:work+in w:you+change w:|+disena w:|+drop w:|+error
      w:|+fake w:|+got w:|+nurse w:|+regist w:|+releas w:|+repair w:|+resolv w:|+se w:|+securi
      w:|+so w:|+son
  - weight: -0.11
    features: >
      field:performance+ w:about w:agora+| w:agree w:algo+que w:all+use w:are+you w:before+| w:bill
      w:blog w:called w:celula+| w:coment w:commit+| w:compra+| w:comput+on w:conseq w:conseq+|
      w:couple w:cuando+se w:de+migrac w:desenh+fluxo w:design+our w:desist w:device+| w:docume+it
      w:done w:dos+| w:drive w:each+releas w:easy w:electr+for w:entre w:fact w:find+me w:fixed+|
      w:fuera+| w:functi+in w:glove w:glove+| w:impost w:impost+| w:in+docume w:is+not w:is+too
      w:it+easy w:keep+it w:leafle w:line+betwee w:list+edge w:listin w:lost+their w:marked w:matter
      w:matter+| w:migrat+from w:multi+region w:nos w:nossa w:of+api w:on+paper w:one+at w:one+go
      w:opcao+de w:or+electr w:ordem w:ordena+por w:paper w:paste w:pensam w:people+keep
      w:plain+langua w:plano+gratui w:platfo w:pondri w:portad+| w:public+| w:put+them w:que+es
      w:quicke w:read+| w:refact w:regrou+it w:requir+| w:second+opinio w:small w:sprint+|
      w:storag+layer w:tap+to w:tauri+or w:ten+second w:than+it w:their+phone w:they+see w:trying
      w:us+to w:vamo w:video+call w:volunt+need w:wall w:we+are w:we+show w:wear w:wear+glove
      w:where+would w:would+| w:wrappi w:you+sure w:|+also w:|+group w:|+load w:|+pensam w:|+settle
      w:|+sort w:|+star w:|+transf w:|+wareho w:|+work
  - weight: -0.12
    features: >
      act:devise>requirements w:10+| w:acessa w:alguem+conseg w:altern+hay w:anythi+about w:approv+|
      w:as+altern w:ask+| w:banco w:based w:binary w:busca w:button+| w:charge w:claim+to w:claro+|
      w:come+back w:custom+keep w:dado+de w:de+correo w:de+instal w:de+pedido w:deberi w:do+modulo
      w:ela w:elixir w:email+from w:font w:for+no w:from+other w:geocod w:github+| w:grow w:haz+que
      w:help+me w:here+s w:heroku w:hesita w:how+releas w:in+for w:ingle w:it+s w:keyclo w:lectur
      w:left+| w:lista+vazia w:log+in w:manda w:marco+| w:me+if w:me+throug w:meio w:meio+do
      w:menu+| w:monday+| w:more+social w:must+do w:node+| w:of+scope w:of+them w:of+thing
      w:our+error w:pagina+de w:pantal+de w:para+api w:part w:paste+one w:perceb w:printe+| w:procur
      w:que+altern w:raspbe w:raspbe+pi w:rein w:rein+it w:return+| w:romper w:s+worst w:salvo
      w:school w:seeing w:settle w:should+not w:sigue w:source w:static+site w:there w:to+be
      w:to+page w:type+| w:usa w:value w:voce w:vulner+| w:write+short w:wrong w:|+contri w:|+five
      w:|+four w:|+give w:|+help w:|+improv w:|+rein w:|+strang w:|+when
  - weight: -0.13
    features: >
      act:ask>requirements field:accessibility? w:1+0 w:any+more w:aponta+proble w:beta+| w:bigges
      w:bookin w:busca+librer w:campo w:can+meilis w:caso+raro w:chat+| w:cobert w:coloca+no
      w:concre w:concre+que w:cope w:corrid w:dame+lista w:de+foto w:de+usar w:dead+| w:deixar
      w:descri+existi w:diga w:diz+que w:drag+| w:each+has w:end+to w:endpoi w:fecha w:file+format
      w:freela w:functi+| w:handbo w:how+could w:import+take w:is+misspe w:is+so w:it+as w:keyboa
      w:meilis+cope w:misspe w:model+| w:multi w:my+wall w:nivei w:no+readme w:one+databa w:only+one
      w:opcao w:para+conver w:partid w:prd w:prefer+| w:printi+| w:propos+how w:quebra w:quero
      w:quero+so w:revisa+si w:run+throug w:sabe w:sacar w:safe+| w:sample w:saved w:say+what
      w:scope w:scroll+| w:sdk+| w:seguro w:sessio+| w:single w:someon+else w:style w:thing+on
      w:thinki w:to+end w:to+get w:to+put w:to+try w:tudo+que w:turned w:vanish+| w:vazia+| w:we+can
      w:we+ve w:write+that w:|+commen w:|+concre w:|+empty w:|+note w:|+partne w:|+printi w:|+saca
      w:|+see w:|+slice w:|+tauri w:|+tiene
  - weight: -0.14
    features: >
      w:43 w:about+to w:add+missin w:adding w:alguie+del w:any+way w:at+first w:auth0 w:auth0+|
      w:board w:both w:by+custom w:clear w:common w:compar+keyclo w:compro+para w:cortam w:cosa
      w:could+blind w:de+client w:de+interf w:del+client w:del+equipo w:deserv w:dividi w:doe+that
      w:electr w:equipo+| w:escena w:estan w:exampl+| w:exclui w:exempl w:flaky w:for+offlin
      w:for+people w:guide+into w:how+i w:how+you w:i+m w:in+page w:instru+for w:into+spanis
      w:is+right w:it+goe w:key+| w:librar+we w:md+| w:new w:newsle w:ningue+acha w:no+puede
      w:nothin w:or+one w:orm+| w:pague w:parte+do w:privad+| w:proof w:public+api w:que
      w:que+adivin w:que+cambia w:que+cortam w:que+escena w:que+situac w:really w:respon+| w:s+data
      w:saca w:second+| w:situac w:someth+| w:spanis w:tamper w:tell+from w:test+covera w:that
      w:that+| w:thing+that w:thing+to w:tono w:too+much w:tool+| w:trata w:upgrad+| w:vulner
      w:what+person w:ya w:zigbee w:|+auth0 w:|+divide w:|+pull w:|+todo w:|+trata
  - weight: -0.15
    features: >
      act:examine>decisions act:settle>checks act:write>decisions w:averig+si w:be+in w:celery
      w:checkl+for w:classe+| w:cobert+do w:como+modela w:cookbo w:criter+| w:dar w:de+usuari
      w:estava w:estava+logado w:faq+| w:firmwa w:free+weeken w:github w:go w:gps w:how+to
      w:import+de w:in+json w:invoic+| w:ja+estava w:json+column w:know+it w:left w:limpa w:limpa+|
      w:logado+contin w:mai+claro w:me+out w:new+contri w:no+one w:no+patche w:no+se w:note+on
      w:of+it w:one+in w:open+issue w:ought+to w:our+test w:para+que w:patche+| w:pdf+librar
      w:people+| w:plano w:player w:probar+| w:que+caso w:quem+ja w:quero+sua w:rama w:recoge
      w:redact w:se+va w:shift w:shift+| w:side w:templa w:terraf w:test+that w:thi+projec w:thing+|
      w:thread+into w:useful w:valida w:verdic w:with+react w:would+not w:|+as w:|+fecha w:|+guarda
      w:|+link w:|+redact w:|+self
  - weight: -0.16
    features: >
      act:ask>decisions act:compare act:compare>designs field:security field:security? w:19 w:arma
      w:branch+agains w:can+ship w:caught w:cope+with w:could+do w:de+sistem w:dia w:diagno+|
      w:do+agenda w:find w:find+export w:findin+only w:forum w:go+| w:growin+| w:handwr
      w:happen+when w:hurt+| w:i+do w:invoic w:it+throug w:land w:loadin w:meilis w:model+for
      w:much+that w:nadie w:nice+| w:ningue+sabe w:nobody+find w:on+train w:one+custom w:out+whethe
      w:parser+| w:passar w:passar+por w:prefer w:prepar w:push w:que+produt w:refres+them
      w:reques+from w:rival w:runner w:saber w:shortc w:snippe+in w:someth+i w:stand+out w:train+|
      w:va w:varia w:vez+| w:visor w:visor+de w:with+cost w:|+after w:|+arma w:|+cada w:|+com
      w:|+double w:|+findin w:|+free w:|+record w:|+reorde w:|+where w:|+withou
  - weight: -0.17
    features: >
      act:examine>findings field:operations w:alcanc w:api+de w:arquit w:arquit+de w:before+anyone
      w:binary+| w:call+it w:contri+| w:creati w:date+that w:de+tarea w:de+trocar w:deberi+vivir
      w:del w:deve+ficar w:dia+en w:do+about w:do+carrin w:ejecut w:entorn w:featur+| w:feel+on
      w:file+| w:fun+| w:hazlo w:head+| w:into+small w:issue w:join w:keyboa+shortc w:kill w:live
      w:look w:maplib w:maplib+para w:my+downlo w:my+head w:ought w:passo+passo w:pesqui w:planni
      w:read+up w:receta w:recipe+box w:runnin w:so w:so+thing w:sprint w:strang+can w:that+it
      w:throug+what w:to+first w:token+de w:touch w:tracki w:turn w:turn+thi w:use+it w:view+for
      w:vivir w:yes w:yes+| w:|+deja w:|+estoqu w:|+hazlo w:|+levant w:|+mentio w:|+out w:|+plain
      w:|+public w:|+seller
  - weight: -0.18
    features: >
      w:abre+app w:anothe+s w:aos+pouco w:app+pela w:arregl w:b w:beat w:boton w:break+my w:budget
      w:de+homolo w:descar w:distin w:doming w:doming+| w:enumer w:every+time w:faster w:guia+para
      w:homolo w:imprim w:instru w:is+single w:ledger+to w:markdo+| w:me+checkl w:mejor w:mentio+in
      w:modela w:nine w:objeti w:old w:on+how w:own+| w:para w:per+custom w:person+| w:plausi
      w:plausi+| w:plenty w:pouco w:pouco+| w:quero+opinia w:readin+my w:rewrit w:rough w:shop
      w:simila w:site+genera w:split+it w:tauri w:there+any w:though w:though+| w:three+|
      w:token+are w:told+me w:vale+pena w:value+| w:van+| w:whatev+get w:write+help w:write+one
      w:|+draft w:|+enumer w:|+freela w:|+instal w:|+objeti w:|+rewrit w:|+sem w:|+vale
  - weight: -0.19
    features: >
      w:0+| w:12+| w:5 w:algo+de w:are+they w:barra w:before w:buyer w:card+detail w:checkl
      w:con+sus w:conver+de w:covera+on w:custom+| w:de+comuni w:de+prueba w:did w:divisa
      w:em+requis w:estoqu w:etsy w:etsy+s w:faz w:find+free w:firmwa+| w:haz w:in+stock
      w:into+troubl w:item w:journa w:lodash w:mesmo w:modelo w:montar w:on+empty w:pago+| w:propoe
      w:readme+exempl w:reorga w:runner+| w:s+clear w:safe w:sale w:say w:screen+| w:sort+out
      w:spring w:storie+| w:sua w:timeta w:to+answer w:too w:true+| w:twelve w:twelve+column
      w:walk+throug w:winter w:work+with w:write+adr w:|+arregl w:|+back w:|+draw w:|+haz w:|+includ
      w:|+propoe w:|+someon
  - weight: -0.2
    features: >
      field:testing field:testing? w:add+commen w:again+| w:aument w:backlo w:become+its w:billin
      w:by+how w:caso+limite w:collec+| w:commen+to w:con+cada w:de+guia w:de+mapa w:defini
      w:defini+| w:estado w:etapa w:findin w:for+each w:from+my w:garden w:gerar w:ha w:helper
      w:histor+| w:icon w:ingres w:invest+que w:is+wall w:live+in w:llegar w:llegar+ver w:make+thi
      w:need+to w:nosso w:nurse w:onboar w:one+free w:overvi w:padre w:read+file w:receta+|
      w:requis+| w:resolv+isso w:servid+| w:should w:speed w:subscr+| w:suppor+| w:table+for
      w:though+they w:throug+bookin w:ticket w:to+break w:to+show w:try+on w:up+agains w:we+ll
      w:what+might w:when+nightl w:|+aument w:|+code w:|+covera w:|+price w:|+volunt
  - weight: -0.21
    features: >
      w:4+| w:8 w:add+it w:any w:backen+| w:bill+double w:codigo+de w:compan+| w:config+file w:cron
      w:de+etique w:defaul w:do+in w:empty+dashbo w:exempl+de w:expres w:fine w:finish+| w:gantt
      w:gantt+view w:guide w:is+missin w:is+that w:like+our w:me+where w:migrac w:money w:not+know
      w:para+| w:pasar w:pon w:recipe w:sale+| w:say+which w:sound w:stuck w:stuck+at w:templa+|
      w:use+| w:util+| w:vale w:what+thi w:why+doe w:|+archiv w:|+are w:|+people w:|+pon w:|+quai
      w:|+shortl
  - weight: -0.22
    features: >
      act:examine>checks act:settle>decisions w:al+ingle w:aponta w:as+opcoe w:at+anothe w:bad
      w:cero w:check+you w:dead+link w:demo w:dia+| w:docstr+| w:empty+| w:entorn+| w:failed
      w:featur+reques w:fix+dead w:get+us w:grant w:half w:how+much w:hurt w:in+order w:integr+test
      w:it+take w:librar+would w:look+| w:method w:need+runboo w:new+onboar w:nobody w:not+say
      w:of+what w:opcoe w:order+in w:our+user w:over+three w:que+precis w:s+no w:screen+from w:seat
      w:should+do w:there+s w:to+change w:train w:went w:|+busca w:|+check w:|+plante w:|+push
  - weight: -0.23
    features: >
      manner:later manner:later? w:algori w:alguie w:automa+| w:bateri w:behavi+| w:brief w:bun
      w:caso w:client w:differ+thing w:entend w:export+button w:few w:go+wrong w:have+look
      w:here+are w:hostil w:landin w:landin+page w:manual+| w:me+to w:no+guia w:note+for w:notice
      w:packag+have w:para+eu w:pedido+de w:pena w:people w:pick+| w:probar+en w:quital w:revenu
      w:rotar w:see w:someon+who w:someth+fun w:stage w:take+it w:think+it w:to+cut w:versu
      w:write+spec w:|+bateri w:|+existe w:|+loyalt w:|+name w:|+need w:|+prepar w:|+quital
  - weight: -0.24
    features: >
      w:blueto w:break w:commit w:dato w:de+compro w:de+inicio w:do+to w:enough+for w:exampl+in
      w:ficar w:from+our w:hand+off w:hostin w:issue+| w:launch w:making+their w:newcom w:own+level
      w:partir w:pedido w:planti w:primei+| w:que+isso w:que+podria w:quital+| w:remove+dead
      w:school+| w:shortl w:so+quero w:staff+wear w:to+servic w:trip+up w:waitli w:wareho+staff
      w:yarn+| w:|+i w:|+module
  - weight: -0.25
    features: >
      w:api+key w:approv w:asked w:avalia+se w:before+we w:checko+| w:coding+| w:comple w:count+as
      w:define+escopo w:doc+so w:en+servid w:estima w:expect w:hardly+any w:help w:if+that
      w:in+manual w:in+| w:input w:level w:myself w:of+trial w:opcion w:perdem+| w:plant w:precis+de
      w:say+yes w:seguir w:them+in w:throug+how w:to+for w:to+run w:travel w:troubl+page
      w:user+guide w:uso w:wrong+| w:|+e w:|+go
  - weight: -0.26
    features: >
      manner:vague manner:vague? object:checks w:alcanc+| w:anadir w:back+in w:data+model w:doc
      w:doctor w:donde w:existe+| w:for+new w:for+when w:forty w:forum+| w:helped w:i+wish
      w:into+piece w:into+storie w:into+ticket w:mock+up w:nunca w:of+text w:ordena w:piece+we
      w:plenty+of w:printi w:recurr+event w:refere w:requir+for w:se+perdem w:solo w:someho
      w:someho+| w:test w:text+| w:three+differ w:to+send w:too+| w:trial w:using w:|+keep
      w:|+plenty
  - weight: -0.27
    features: >
      w:8+| w:active w:busca+provee w:client+en w:compra w:con+ejempl w:could+go w:dashbo w:de+barra
      w:de+pantal w:demo+| w:entreg w:exit+code w:folk w:group+them w:help+articl w:intere+|
      w:it+feel w:loadin+| w:man w:man+page w:meno w:nobody+notice w:partne w:pnpm w:point+out
      w:porfa w:porfa+| w:provee+de w:recorr w:report+| w:run+test w:stand w:texto w:tf w:tool
      w:tutori w:vs w:where+should w:whethe+it w:|+in w:|+into w:|+qual
  - weight: -0.28
    features: >
      w:atuali+do w:com+as w:cookbo+of w:credit w:cron+| w:cumple+criter w:del+ticket w:do+we
      w:entreg+| w:everyo w:filtro+de w:ingres+| w:librar w:mislea w:module+s w:more+| w:nothin+|
      w:of+common w:on+call w:page+listin w:para+atuali w:per w:put w:recipe+for w:reques+|
      w:s+mislea w:say+whethe w:should+see w:should+they w:slugif w:their+defaul w:transf+isso
      w:variab+| w:|+set w:|+their
  - weight: -0.29
    features: >
      act:examine>designs w:analis w:api+| w:averag w:back+to w:better+| w:cancel w:case+| w:come
      w:contri+al w:de+codigo w:desemp w:do+lancam w:doe+not w:from+forum w:group w:hoster w:keep
      w:know+how w:leave w:monta+plano w:month w:nasty w:negoci+de w:option w:passo w:queria
      w:rank+them w:report+only w:self+hoster w:temo w:thread w:websoc+| w:with+that w:yml
      w:|+aponta w:|+bring w:|+descri w:|+pesqui w:|+queria w:|+there
  - weight: -0.3
    features: >
      act:ask>checks act:settle>documents object:decisions w:arregl+| w:cut w:dame w:de+punto w:deve
      w:double w:earn w:for+app w:growin w:icon+| w:improv w:includ+what w:it+by w:m+tempte
      w:mai+intere w:me+what w:model w:modelo+de w:myself+| w:out+what w:podem w:priori+|
      w:progra+de w:punto w:que+pide w:releas w:securi w:semana w:tempte w:tempte+to w:untest
      w:untest+| w:view+| w:whatev+is w:|+dame w:|+eu w:|+please w:|+three
  - weight: -0.31
    features: >
      field:localisation+ w:app w:avalia w:change+that w:como+se w:del+modulo w:fill w:flow+for
      w:for+real w:get+at w:land+on w:market w:me+honest w:metric+for w:on+refere w:one+invoic
      w:scheme+| w:star+keep w:to+do w:v2 w:volunt w:|+estamo w:|+ha w:|+never w:|+quebra
  - weight: -0.32
    features: >
      w:agenci w:ayuda w:behavi w:cria+teste w:me+how w:nuevo w:page+that w:perdem w:rename
      w:se+entien w:so+much w:succes w:take+seven w:to+date w:volta w:well+enough w:where
  - weight: -0.33
    features: >
      w:atacar w:audito+de w:bug+| w:decide+| w:difere w:for+notifi w:geomet w:geomet+packag
      w:in+geomet w:longer w:movil w:no+longer w:no+| w:provee w:quai w:region w:say+it w:teache+say
      w:vivo w:where+they w:|+con w:|+vivo
  - weight: -0.34
    features: >
      act:settle w:amenaz w:brasil+| w:cada+uno w:dashbo+| w:docstr w:for+shift w:gone w:guarda
      w:is+gone w:link+in w:need w:our+| w:preco w:s+right w:script+into w:shop+| w:si+rama w:two+|
      w:|+nadie w:|+who
  - weight: -0.35
    features: >
      w:cada w:correc w:de+imagen w:do+someth w:email+to w:hoster+need w:imagen w:lancam+| w:lo
      w:presup w:qual w:que+se w:relato+| w:someth+for w:teache w:usar w:|+avalia w:|+opinio
      w:|+though
  - weight: -0.36
    features: >
      act:write>documents w:behave w:en+client w:feel+like w:for+four w:in+it w:invest w:it+go
      w:modulo+de w:runboo w:soport w:weird w:|+diz w:|+que
  - weight: -0.37
    features: >
      w:claro w:como+rotar w:estoqu+| w:fila+entre w:give+teache w:recurr+| w:renew w:sentid
      w:think+throug w:to+renew w:util w:want+someth w:what+someon w:will w:win w:worth w:|+lo
  - weight: -0.38
    features: >
      manner:vague+ w:add+test w:commen w:criter w:cumple w:design w:escopo w:fine+| w:for+us
      w:invest+| w:loyalt+scheme w:me+which w:opinio+on w:piece w:recipe+site w:rewrit+or
      w:sobre+como w:sua+opinia w:yarn w:|+correc w:|+design
  - weight: -0.39
    features: >
      w:con+please w:game+| w:how+we w:my w:that+s w:traduc w:word w:|+client w:|+pro w:|+traduc
      w:|+turn
  - weight: -0.4
    features: >
      w:draft w:em w:into w:module w:option+for w:plante w:refere+page w:social w:table+in w:troubl
      w:user+| w:where+are w:why+| w:|+any w:|+put w:|+tell
  - weight: -0.41
    features: >
      w:brasil w:could+one w:dos+campo w:for w:for+import w:i w:nosotr w:path+| w:phase w:phase+|
      w:real w:requis w:summer w:thi+thing w:when+it w:who+can w:|+just
  - weight: -0.42
    features: >
      w:1+8 w:are+we w:call w:chat w:consid w:custom w:de+api w:do+manual w:entien w:enviro+variab
      w:esse w:honest w:imagin w:react+| w:region+| w:setup w:whatev w:write+it w:|+can w:|+consid
      w:|+imagin w:|+recorr
  - weight: -0.43
    features: >
      act:write>term w:code+| w:existe w:feel w:fill+in w:free+| w:if+we w:in+my w:of+thi w:opinia+|
      w:plan+for w:que+mis w:step+three w:|+cut w:|+ordena w:|+other w:|+stop
  - weight: -0.44
    features: >
      last:devise w:de+uso w:deal+with w:eu w:explai w:histor w:keep+growin w:movil+| w:queria+que
      w:quicks
  - weight: -0.45
    features: >
      act:describe>other w:bug w:como w:das w:diagno w:exit w:feria w:negoci w:out+from w:please
      w:review w:sectio w:solve w:step w:threat w:threat+model w:|+me w:|+readme w:|+threat
  - weight: -0.46
    features: >
      w:daily w:do+what w:ejempl w:pedido+| w:podria w:presup+| w:pro+| w:say+they w:trial+|
      w:|+manual
  - weight: -0.47
    features: >
      w:bigger w:bigger+compan w:free w:gente w:goal w:propon w:que+probar w:rank w:readme+is
      w:|+propon w:|+rank
  - weight: -0.48
    features: >
      w:algo w:bring+in w:cenari w:de+verdad w:get+me w:hundre w:item+| w:java w:lancam w:level+|
      w:me w:other+is w:real+| w:runtim w:tell+me w:verdad w:writte
  - weight: -0.49
    features: >
      last:settle w:ayudam w:boceto w:bring w:enviro w:este w:raise w:sharin w:someon w:|+ayudam
      w:|+raise
  - weight: -0.5
    features: >
      w:can+do w:entien+mejor w:gimnas w:hardly w:instal w:instal+step w:mas+client w:our
      w:para+movil w:public w:right+there w:|+everyo w:|+hardly
  - weight: -0.51
    features: >
      act:alter>requirements w:altern+to w:intere w:ll+do w:love w:to+config w:we+use w:|+nunca
      w:|+sugges
  - weight: -0.52
    features: >
      act:make>checks w:de+teste w:en+boton w:isso w:purpos w:que+ya w:someth w:they w:uno+|
      w:usabil w:what+could w:you+d w:|+faz w:|+scope
  - weight: -0.53
    features: >
      object:requirements w:descri+old w:guia+| w:loyalt w:these w:thing w:to+log w:we+could
      w:|+compar w:|+respon
  - weight: -0.54
    features: >
      w:adr w:alone w:alone+| w:decisi w:em+cada w:estamo w:licenc w:missin w:podcas+player w:text
      w:told w:we+should
  - weight: -0.55
    features: >
      w:confer w:fiscal w:free+tier w:going+from w:invent w:layout w:refund w:tier w:|+look
  - weight: -0.56
    features: >
      w:defaul+| w:enough w:idea+into w:planne w:|+diagno
  - weight: -0.57
    features: >
      act:write>requirements w:epico w:fun w:in+1 w:modulo w:razona w:|+leave
  - weight: -0.58
    features: >
      field:machine_learning? w:dead w:plataf w:plataf+| w:talk+me w:|+revisa
  - weight: -0.59
    features: >
      w:engage w:si w:talk w:whethe w:|+cuenta
  - weight: -0.6
    features: >
      act:mend>documents w:should+we w:summer+| w:uno
  - weight: -0.61
    features: >
      act:devise w:api w:audit+| w:how+should w:pro w:up+how w:with+code
  - weight: -0.62
    features: >
      w:better w:dinhei w:en+histor w:for+our w:making w:probar w:readme w:semana+| w:would+you
  - weight: -0.63
    features: >
      w:chop w:doe+| w:it+more w:please+| w:saved+search w:stare w:that+do w:variab w:|+before
      w:|+chop
  - weight: -0.64
    features: >
      w:faq w:react w:sugere w:what+| w:write+up
  - weight: -0.65
    features: >
      act:ask>designs last:compare w:back w:much w:test+for
  - weight: -0.66
    features: >
      w:cofoun w:descar+| w:my+cofoun w:sobre
  - weight: -0.67
    features: >
      act:devise>designs w:critiq w:|+critiq w:|+do
  - weight: -0.68
    features: >
      w:do+not w:only+| w:opinia w:pequen+|
  - weight: -0.69
    features: >
      w:mentio
  - weight: -0.7
    features: >
      w:app+de w:audit w:build+nothin w:plan w:verdad+|
  - weight: -0.71
    features: >
      w:here w:might w:sketch w:that+into w:turn+my w:|+sketch
  - weight: -0.73
    features: >
      w:layout+| w:wish w:wishli
  - weight: -0.74
    features: >
      w:which
  - weight: -0.75
    features: >
      w:exampl w:revisa w:still+call w:storie w:tracke w:|+how
  - weight: -0.76
    features: >
      w:guia w:que+gente w:|+como w:|+get w:|+solo w:|+sound
  - weight: -0.77
    features: >
      w:altern w:plano+de w:|+here w:|+read
  - weight: -0.78
    features: >
      w:agains w:mai w:missin+| w:studio
  - weight: -0.79
    features: >
      w:deal w:onde w:us
  - weight: -0.8
    features: >
      w:pr+|
  - weight: -0.82
    features: >
      w:is+it w:review+of
  - weight: -0.83
    features: >
      w:scheme
  - weight: -0.84
    features: >
      w:habit+tracke w:opinio w:roteir w:rustdo
  - weight: -0.85
    features: >
      w:goal+| w:mas
  - weight: -0.86
    features: >
      w:|+say
  - weight: -0.87
    features: >
      w:ejempl+de w:what+are
  - weight: -0.88
    features: >
      w:we w:|+wirefr
  - weight: -0.89
    features: >
      w:i+ll w:more
  - weight: -0.92
    features: >
      w:to+instal
  - weight: -0.93
    features: >
      w:pide
  - weight: -0.94
    features: >
      act:devise>decisions w:d w:levant w:they+d
  - weight: -0.98
    features: >
      w:try
  - weight: -0.99
    features: >
      w:contri w:|+which
  - weight: -1.0
    features: >
      field:documentation
  - weight: -1.01
    features: >
      w:busine w:|+should
  - weight: -1.02
    features: >
      w:em+histor
  - weight: -1.04
    features: >
      w:|+is
  - weight: -1.07
    features: >
      w:se+que w:|+would
  - weight: -1.08
    features: >
      w:what+should
  - weight: -1.09
    features: >
      w:|+propos
  - weight: -1.1
    features: >
      act:ask w:going w:what
  - weight: -1.12
    features: >
      w:ai
  - weight: -1.14
    features: >
      manner:opinion manner:opinion? w:|+talk
  - weight: -1.15
    features: >
      w:featur
  - weight: -1.18
    features: >
      w:|+list
  - weight: -1.19
    features: >
      w:how w:manual w:pr
  - weight: -1.22
    features: >
      w:|+doe
  - weight: -1.23
    features: >
      field:product_planning field:product_planning? w:pequen
  - weight: -1.25
    features: >
      w:sectio+|
  - weight: -1.26
    features: >
      w:|+think
  - weight: -1.27
    features: >
      last:examine w:descri
  - weight: -1.3
    features: >
      w:md
  - weight: -1.31
    features: >
      w:ll
  - weight: -1.33
    features: >
      w:propos
  - weight: -1.36
    features: >
      w:idea w:wirefr
  - weight: -1.44
    features: >
      w:thi
  - weight: -1.48
    features: >
      field:documentation?
  - weight: -1.62
    features: >
      act:describe>term
  - weight: -1.67
    features: >
      w:or w:would
  - weight: -1.68
    features: >
      w:ou
  - weight: -2.72
    features: >
      mood:question
