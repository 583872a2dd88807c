# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -2.23
bands:
  - weight: 2.93
    features: >
      mood:statement
  - weight: 1.7
    features: >
      act:order
  - weight: 1.64
    features: >
      w:implem
  - weight: 1.5
    features: >
      w:|+could
  - weight: 1.37
    features: >
      longer:6
  - weight: 1.34
    features: >
      w:|+let
  - weight: 1.31
    features: >
      act:alter
  - weight: 1.25
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.24
    features: >
      w:what+do
  - weight: 1.22
    features: >
      w:print
  - weight: 1.21
    features: >
      w:|+implem
  - weight: 1.18
    features: >
      longer:20
  - weight: 1.17
    features: >
      field:performance?
  - weight: 1.13
    features: >
      w:builde w:redise w:|+redise
  - weight: 1.09
    features: >
      w:slow
  - weight: 1.04
    features: >
      w:comman
  - weight: 1.03
    features: >
      terms:1 w:when
  - weight: 0.96
    features: >
      w:say+1
  - weight: 0.94
    features: >
      w:tell
  - weight: 0.93
    features: >
      w:|+replac
  - weight: 0.92
    features: >
      w:loader w:retry w:|+cambia
  - weight: 0.89
    features: >
      w:|+move
  - weight: 0.88
    features: >
      w:start
  - weight: 0.86
    features: >
      w:deprec
  - weight: 0.84
    features: >
      w:downlo w:formul
  - weight: 0.81
    features: >
      w:rota w:zero
  - weight: 0.8
    features: >
      w:fetch
  - weight: 0.79
    features: >
      last:make w:replac
  - weight: 0.78
    features: >
      field:performance w:erase
  - weight: 0.77
    features: >
      w:batch w:off w:|+escolh
  - weight: 0.76
    features: >
      w:crash w:crash+on
  - weight: 0.75
    features: >
      w:pin w:proces
  - weight: 0.74
    features: >
      w:image w:round
  - weight: 0.73
    features: >
      field:programming w:admin w:since
  - weight: 0.72
    features: >
      w:doe+thi
  - weight: 0.71
    features: >
      w:block w:what+doe
  - weight: 0.7
    features: >
      act:alter>designs longer:12 w:contac w:next+to
  - weight: 0.69
    features: >
      act:make>designs act:make>findings field:identity? w:full w:medica w:muestr w:redesi
      w:|+redesi
  - weight: 0.68
    features: >
      w:encode w:encode+|
  - weight: 0.67
    features: >
      w:anexo w:calcul w:fixtur w:handli w:in+import w:perfil w:qualqu w:rememb
  - weight: 0.66
    features: >
      act:alter>other w:can w:slow+| w:start+up
  - weight: 0.65
    features: >
      w:dropdo w:those w:webhoo
  - weight: 0.64
    features: >
      act:make w:found w:troca w:verify w:|+swap
  - weight: 0.63
    features: >
      w:poder w:twice
  - weight: 0.62
    features: >
      field:distributed_work? w:belong+to w:privat w:recupe w:total w:you
  - weight: 0.61
    features: >
      w:bot w:like+it w:swap w:write+some w:|+rename
  - weight: 0.6
    features: >
      act:alter>checks last:ask w:interc w:logo w:|+build
  - weight: 0.59
    features: >
      field:privacy? w:addres w:choose w:do+you w:error w:in w:lock w:lune
  - weight: 0.58
    features: >
      act:ask>term w:in+code w:palavr w:passwo w:table+| w:|+rememb w:|+ship
  - weight: 0.57
    features: >
      w:formul+| w:it+down w:row+| w:should+be w:thousa
  - weight: 0.56
    features: >
      w:aparec w:cache w:extrac w:new+user w:otro+| w:them w:title w:|+user w:|+what
  - weight: 0.55
    features: >
      w:build w:vista w:workin w:|+delive
  - weight: 0.54
    features: >
      w:card w:number w:same w:versio
  - weight: 0.53
    features: >
      w:provin w:rework w:spec w:timeli w:today
  - weight: 0.52
    features: >
      w:has w:with
  - weight: 0.51
    features: >
      w:agrega w:export w:|+agrega w:|+fix w:|+produc
  - weight: 0.5
    features: >
      field:credentials? w:alread w:string w:tab w:think+of
  - weight: 0.49
    features: >
      w:cookie w:json+| w:just+tell w:like w:trip w:|+defaul
  - weight: 0.48
    features: >
      act:prove>other manner:and_build_it manner:and_build_it? w:add w:entren w:estao w:file w:get
      w:is+there w:most w:pane w:que+falla w:redond w:salta w:toolti
  - weight: 0.47
    features: >
      manner:upheaval manner:upheaval? w:al w:arrast w:count+say w:cualqu w:docume w:everyt w:fix
      w:id w:limit w:nada w:que+no w:stay w:xml w:year
  - weight: 0.46
    features: >
      w:ano w:count w:counte w:format+de w:home w:instea+of w:numero w:open w:page+to w:patch
      w:they+can w:vario w:|+rework
  - weight: 0.45
    features: >
      w:do+servid w:do+| w:get+one w:me+| w:mi w:nao w:negati w:output w:por+que w:postgr w:refaz
      w:segund w:|+ja w:|+refaz w:|+share w:|+troca
  - weight: 0.44
    features: >
      w:otro w:where+i w:you+think w:|+choose w:|+confir w:|+use w:|+verify
  - weight: 0.43
    features: >
      act:mend w:bar w:frete w:handle w:lab w:last w:out+| w:querem w:switch w:task w:|+review
  - weight: 0.42
    features: >
      act:write>checks w:como+funcio w:format w:guided w:median w:s+me w:show w:|+automa w:|+split
  - weight: 0.41
    features: >
      w:2+| w:apunta w:clock w:devolv w:e+que w:for+podcas w:inteir w:logic w:medico w:one w:pixel
      w:rememb+me w:se+salta w:sem w:suite w:|+create w:|+querem
  - weight: 0.4
    features: >
      act:mend>term field:distributed_work w:buscad w:escolh w:falla w:header w:import w:move
      w:na+pasta w:nobody+can w:retry+logic w:rodape w:server w:some+| w:twice+| w:unlock w:ux
      w:|+al
  - weight: 0.39
    features: >
      act:mend>other w:autoco w:create w:endpoi+| w:env w:go+throug w:kitche+| w:minu w:panel
      w:perfil+| w:por w:premiu w:restar w:search w:termin w:token w:turn+up w:withou w:|+new
      w:|+por
  - weight: 0.38
    features: >
      w:aceita w:delive w:editor w:indepe w:nao+e w:panel+| w:pulsar w:servic w:straig+into w:subcom
      w:to+set w:typing w:vece+| w:you+can w:|+conver
  - weight: 0.37
    features: >
      act:alter>decisions act:devise>other act:examine>term object:findings w:cadast w:circul+|
      w:color w:contro w:entra+en w:holdin w:messag+| w:pasta w:planif w:thumbn w:vacia w:veze
      w:while w:whole
  - weight: 0.36
    features: >
      act:prove manner:fault manner:fault? w:abrir w:by w:can+not w:confir w:dotdot w:fixtur+|
      w:forwar w:its w:lint w:progre w:quedo w:ran w:re w:review+| w:room w:su w:tablet w:throug
      w:|+log w:|+permit
  - weight: 0.35
    features: >
      act:describe>documents act:examine>documents manner:fault+ w:accoun w:after w:aplica w:as+well
      w:compil w:con w:criar w:explai+how w:first w:my+tablet w:padrao w:rebuil w:screen+for
      w:script+de w:tab+| w:test+provin w:we+get w:weathe w:with+link w:|+hay w:|+lock
  - weight: 0.34
    features: >
      act:examine>requirements field:operations+ w:ahora w:appoin w:consol w:desde w:everyw
      w:goe+straig w:it+up w:make+it w:matrix w:melhor w:nombre w:operat w:phone w:plu w:pone
      w:rehaz w:scrub w:server+| w:signat+| w:tiny w:viewer w:what+change w:|+autoco w:|+rehaz
  - weight: 0.33
    features: >
      act:make>decisions field:observability? w:1 w:custom+s w:driven w:exam w:flutte w:hopele
      w:hopele+| w:horari w:main w:need+screen w:pytest w:row w:still+get w:toml w:up+in w:|+buscad
      w:|+guia w:|+if w:|+melhor
  - weight: 0.32
    features: >
      w:actual+passwo w:charac w:folder w:format+| w:in+search w:is+cancel w:my+hand w:pantal
      w:reset w:reshap w:rest w:select w:sh w:stop+that w:time w:toda w:update w:view+where
      w:vista+de w:|+reshap
  - weight: 0.31
    features: >
      last:describe w:al+pulsar w:carve w:change w:change+| w:data+| w:destin w:en w:how+in w:index
      w:input+| w:is+admin w:mode w:popup w:qualqu+coisa w:revisi w:screen w:sideba+| w:streak
      w:visual w:|+carve w:|+constr w:|+rebuil w:|+since
  - weight: 0.3
    features: >
      w:adapta w:app+| w:appear w:code+is w:delete w:drop w:each+time w:escrev+teste w:first+|
      w:functi w:get+rid w:is w:lookup w:malfor w:nas w:none+| w:one+short w:one+| w:pacote
      w:page+where w:passwo+in w:pelo w:pix w:que+lo w:reword w:rid w:rid+of w:saldo w:save+|
      w:straig w:titulo w:traili w:way+to w:|+config w:|+enlace w:|+priori w:|+reword
  - weight: 0.29
    features: >
      act:mend>designs field:user_interfaces? w:all+my w:blow w:blow+up w:cartao w:catego w:clone
      w:clone+| w:docume+clone w:domain+| w:escrib w:flutte+| w:footer w:forkin w:line+| w:mesa
      w:mode+that w:never w:no+color w:note+| w:openin w:outra w:overla w:redond+| w:resend
      w:size+one w:strip w:them+so w:|+allow w:|+custom w:|+delete w:|+export w:|+extrac w:|+follow
      w:|+muda w:|+plan w:|+reader w:|+show
  - weight: 0.28
    features: >
      w:badge+| w:balanc w:block+| w:book w:can+still w:checke w:cria w:ctrl w:de+outra w:direct+|
      w:dos+vece w:else+s w:export+| w:fazer w:if+you w:jogo w:let w:linha w:llegan w:mitad w:no
      w:no+way w:one+of w:out+to w:postgr+| w:roadma w:settin+page w:site w:sube w:time+| w:to+other
      w:to+them w:tour+for w:tv w:ultimo w:|+genera w:|+hold w:|+publis w:|+sube w:|+vamo w:|+we
  - weight: 0.27
    features: >
      w:99 w:acepte w:afford w:banner w:best w:codigo+| w:com w:com+teste w:conta+| w:conver
      w:de+cada w:debug w:decode w:do w:ebook w:from+us w:indepe+| w:inside w:instal+sh w:job w:json
      w:like+to w:make+that w:oculta w:pane+| w:pictur w:report+builde w:safari+| w:se+queda w:some
      w:throug+| w:tile w:to+downlo w:yester w:|+bump w:|+each w:|+flow w:|+spec
  - weight: 0.26
    features: >
      last:prove w:adicio w:arrast+| w:conseg+fazer w:cronom w:do+frete w:e w:every+revisi w:icon+is
      w:instea w:keep+every w:list w:me+timeli w:on w:onto w:pasted w:py w:requir w:revisi+of w:rule
      w:salen w:sheet w:sign w:somewh w:timeli+to w:to+scrub w:to+see w:valor w:what+it w:what+s
      w:worksp w:|+adicio w:|+anyone w:|+cria w:|+docume w:|+en w:|+last w:|+pagina w:|+qualqu
  - weight: 0.25
    features: >
      field:privacy term:parts_of_a_program+ w:along+with w:alongs w:blanco w:carry w:change+defaul
      w:copia w:crashe w:de+mi w:duplic w:email+addres w:en+blanco w:entra w:fichei w:for+remapp
      w:from+zero w:interf w:leak w:migra w:notifi w:order+is w:patien w:pode w:pueda w:pueden
      w:rate w:refere+| w:remapp w:return w:size w:tap w:tipo+de w:to+any w:token+for w:user+input
      w:ventan w:versio+| w:when+order w:whiche w:work+| w:writin w:zero+| w:|+deprec w:|+escrev
      w:|+migra w:|+redo w:|+right w:|+why
  - weight: 0.24
    features: >
      act:alter>findings field:identity field:mobile? w:1+| w:apunta+en w:archit w:bar+|
      w:compar+table w:cursor w:de+impres w:debe w:depth w:devuel w:dime w:guarda+| w:id+| w:inclus
      w:inheri w:it+use w:out w:owner w:pagame w:pagina w:parar w:parser+de w:permit w:phone+|
      w:post w:proper w:quando w:rather w:rather+than w:redise+pantal w:reword+them w:robo w:seria
      w:store w:telefo w:them+locall w:tra w:withou+forkin w:|+all w:|+conser w:|+seria w:|+start
      w:|+stock w:|+switch w:|+typing w:|+versio
  - weight: 0.23
    features: >
      field:interfaces_between_programs? w:a w:ano+bisies w:ao w:arredo w:arrive+| w:as w:badge
      w:bisies w:cashie w:chart w:curren w:encuen w:escrev w:escrit+| w:follow+it w:for+curren
      w:form w:frozen w:happen w:html w:invali w:it w:let+me w:mensag w:my+phone w:optimi w:page+in
      w:primei w:produt+| w:prueba+| w:que+nao w:quien w:read+from w:resume w:segund+| w:ship
      w:stagin w:stop+one w:storef w:string+| w:tarea w:tempo w:trail w:ts w:until w:we+need w:wire
      w:|+add w:|+cashie w:|+cookie w:|+file w:|+oculta w:|+port w:|+search
  - weight: 0.22
    features: >
      act:settle>other act:write field:credentials field:games? manner:tiny manner:tiny? w:about+it
      w:accept+criter w:anyone+| w:compil+| w:conser w:copy w:day w:decode+| w:design+token
      w:door+code w:etique w:favor w:field w:final w:for+| w:form+| w:gitign w:grafan w:hoje w:hotel
      w:interv w:into+three w:key+for w:merge w:nested w:pacote+de w:passe w:point+at w:por+mes
      w:queue w:random+| w:reempl w:reopen w:report w:score w:tambie w:task+| w:timeou w:to+erase
      w:to+new w:tour w:tre w:tudo w:veze+| w:visiti w:want+to w:way w:welcom w:with+no w:wizard+for
      w:|+aceita w:|+adapta w:|+dime w:|+forwar w:|+not w:|+parent w:|+requir w:|+they
  - weight: 0.21
    features: >
      field:search_engines field:search_engines? object:designs w:accept w:accoun+| w:add+page
      w:arquiv w:at+99 w:boot w:circul w:cobro w:codigo w:contin w:differ+custom w:discon w:do+banco
      w:en+readme w:escrit+en w:eval w:fail w:feed w:fetcha w:first+run w:for+everyo w:german
      w:give+people w:hour+off w:ignore w:ingred w:instan w:into+one w:line w:mark w:medico+| w:mete
      w:metric w:moveme w:packet w:parent w:paymen w:point w:previo w:publis w:race w:random
      w:readme+| w:resear w:saniti w:screen+that w:seller+| w:shadow w:shuffl w:sugges w:thi+week
      w:throw+when w:to+back w:todo w:todo+sistem w:unknow w:unused w:vender w:what+to w:white
      w:|+entreg w:|+inheri w:|+mete w:|+onto w:|+passa w:|+shuffl w:|+wire
  - weight: 0.2
    features: >
      field:accessibility object:documents w:16 w:cambia w:ci w:close w:con+su w:config+| w:connec
      w:convit w:cortad w:crea w:de+markdo w:decemb w:domain w:down+| w:driver w:fed w:fed+by
      w:fila+| w:finger w:folder+| w:four w:green w:hour w:identi w:it+first w:just+make w:just+say
      w:justo w:length w:melhor+| w:mqtt w:muda w:night+| w:null w:open+| w:out+how w:owner+|
      w:para+as w:pix+| w:posted w:sao w:so+i w:tablet+| w:toolba w:unlock+| w:uns w:upgrad w:url
      w:us+off w:video w:week w:widget w:|+ahora w:|+clicki w:|+crea w:|+escrib w:|+everyt
      w:|+inform w:|+now w:|+path
  - weight: 0.19
    features: >
      act:devise>term act:make>other w:404 w:above w:acerta w:ajusta w:assume w:be+found w:belong
      w:built w:card+in w:catch w:chart+has w:clock+| w:cola w:color+| w:colour w:corrid+|
      w:defaul+port w:design+matrix w:dime+que w:door w:en+titulo w:entrie w:escape w:fake+clock
      w:fit+for w:fixing w:flag w:gauge w:habria w:habria+que w:hardco w:has+its w:i+want w:ignora
      w:in+app w:is+allowe w:make+me w:median+| w:mezcla w:my+accoun w:not+see w:out+as
      w:pantal+para w:photog w:pin+| w:plugin+de w:port+to w:primer w:rail w:rerun w:restar+| w:roda
      w:role w:rule+| w:ruta w:sale+en w:saved+| w:seed w:sideba w:slider w:someti w:stored w:sync
      w:table+driven w:titulo+de w:to+talk w:unread w:vece w:warnin w:webhoo+de w:weekly
      w:what+would w:window w:|+ajusta w:|+encuen w:|+integr w:|+progra w:|+rodape w:|+suppor
  - weight: 0.18
    features: >
      field:observability manner:upheaval+ w:40 w:actual w:alphab w:arm64 w:basket w:bat w:behind+|
      w:caller w:caminh+| w:can+see w:cedilh w:channe w:clicki w:csv w:dashbo+with w:de+otro
      w:digest w:direcc w:doc+| w:edicio w:especi w:fire w:fixa w:flow+| w:go+for w:grid w:happen+in
      w:hasta w:hay w:header+| w:inbox w:inform w:inject w:invali+| w:it+again w:job+| w:line+in
      w:locked w:margin w:meetin w:mejor+| w:mes+| w:monthl w:new+owner w:none w:not+read w:permis
      w:pie w:play w:pop w:porta w:promet w:proper+| w:proyec w:pytest+| w:que+atuali w:rodar
      w:run+tour w:send w:sorted w:spinne w:stat w:still+open w:storag w:submit w:that+walk
      w:three+step w:token+| w:upload w:usable w:when+there w:withou+checki w:write+runboo w:|+bot
      w:|+desde w:|+duplic w:|+next w:|+offer w:|+order w:|+page w:|+pause w:|+resend w:|+spinne
      w:|+weekly
  - weight: 0.17
    features: >
      manner:wish+ w:60 w:accide w:actual+docume w:anothe w:assert+| w:author+| w:baixa w:by+accide
      w:c w:colour+| w:comand+de w:comman+| w:consta w:copyri w:copyri+year w:covera+for w:cronom+|
      w:cut+it w:de+que w:deberi+poder w:dialog w:disabl w:disabl+after w:drift w:edit w:espera
      w:even+though w:everyw+| w:favor+| w:for+it w:from w:from+acros w:grafic w:guest+can w:hit
      w:if w:incluy w:later w:line+on w:media w:memory w:motiva w:night w:no+hay w:numero+de
      w:on+what w:overha w:page+| w:picker w:port w:produc w:progre+| w:propri w:pupil w:quebra+|
      w:recomm+| w:render w:s+still w:schedu w:screen+where w:search+find w:shard w:sirvan w:so+|
      w:sort w:spec+| w:step+| w:stripe w:swappe w:swappe+| w:tangle w:tela w:that+happen
      w:that+list w:thrott w:tipo w:to+my w:toggle+in w:total+| w:town w:unit w:what+they
      w:with+their w:worker w:yml+| w:zip w:zoom w:zsh w:|+accept w:|+aplica w:|+cuando w:|+descue
      w:|+live w:|+migrat w:|+nobody w:|+overha w:|+patch w:|+plu w:|+shard w:|+tag w:|+toolti
      w:|+upload
  - weight: 0.16
    features: >
      field:machine_learning field:programming? term:a_result_to_reach term:a_result_to_reach? w:10
      w:2022 w:2022+| w:6 w:afterw w:afterw+| w:agent w:album w:animat w:aplica+| w:artist w:attach
      w:aunque w:baixo w:baixo+| w:below w:big+step w:book+| w:caixa w:carpet w:con+prueba w:cookin
      w:correo w:cria+tela w:de+proyec w:de+redond w:de+| w:defaul+to w:digita w:docume+de w:dot
      w:dump w:edit+| w:every+second w:facil+de w:for+me w:for+right w:girar w:gitign+| w:glob
      w:grado w:green+| w:has+wrong w:hash w:health w:in+wiki w:into+someth w:jest w:key+in w:kitche
      w:link+do w:low w:many w:maquin+| w:name+is w:next+| w:no+sabe w:object w:opened
      w:outra+pessoa w:own w:page w:page+on w:page+so w:para+baixo w:people+throug w:plano+|
      w:portal w:previe+pane w:quiz w:ready w:redo w:refuse w:restab w:room+| w:secret w:servic+para
      w:set+it w:show+title w:side+| w:spellc w:split w:stale w:step+at w:subir w:tag w:that+only
      w:that+we w:theme+| w:to+gitign w:to+stop w:togeth w:use+someth w:weathe+api w:well+as
      w:which+file w:with+fake w:|+arabic w:|+debug w:|+dropdo w:|+fed w:|+hoje w:|+logo w:|+screen
      w:|+servid
  - weight: 0.15
    features: >
      field:testing+ last:mend w:1+2 w:17 w:activi w:activi+| w:added w:admin+| w:after+i w:allow
      w:appear+for w:arrive w:at+end w:aws w:backgr w:bloque w:buildi w:cambia+format w:can+use
      w:carreg w:casa+| w:cause w:cause+| w:check+that w:clave w:como+| w:conseg w:conser+| w:consul
      w:conten w:cover+it w:d+like w:date w:de+compar w:de+leer w:de+relato w:de+versio
      w:docume+como w:doorbe w:end w:endere w:env+var w:escolh+de w:export+to w:extens w:februa
      w:figure w:fish w:fish+comple w:follow w:for+later w:front w:genera w:get+you w:gradle
      w:implem+it w:in+footer w:interf+| w:ja w:kick w:last+week w:llegue w:loggin w:loja
      w:make+them w:mezcla+| w:move+it w:nada+quando w:necesi+que w:nest w:networ w:ni+se w:on+save
      w:our+instal w:over+| w:palett w:pick w:plan+only w:playwr+| w:popup+appear w:positi w:projet
      w:quai+dado w:quem+foi w:reconn w:report+card w:retrie w:rs w:s+messag w:sabe+por w:saem
      w:save w:schema+| w:search+sugges w:send+| w:share+dialog w:she w:shippi w:should+nest
      w:signed w:simpli w:sortin w:tarde w:throug+them w:var w:visita w:vitest w:vitest+| w:watche
      w:wiki w:yester+s w:|+explai w:|+figure w:|+inclui w:|+model w:|+server w:|+simpli w:|+widget
  - weight: 0.14
    features: >
      act:mend>checks field:localisation? w:about+one w:add+that w:allowe w:almace w:along w:anidad
      w:anidad+| w:anyone+who w:are+four w:baja w:basket+| w:build+it w:build+to w:caduqu w:callba
      w:can+open w:can+tell w:certai w:certif w:chave w:checki w:compla+| w:cup w:cup+into w:cup+|
      w:dale w:de+al w:de+espera w:descob+que w:direct w:dispos w:docume+| w:ds w:ds+store w:en+mapa
      w:everyo+s w:examen w:feedba+| w:filter w:filtro+por w:funcio w:guest w:halvin w:halvin+recipe
      w:househ w:invita+| w:ipad w:it+should w:kotlin w:lector w:legacy w:limite+| w:limiti w:lower
      w:manage w:marcar w:mas+| w:mensaj w:modo w:my+own w:nao+acha w:nome w:note w:now+that w:of
      w:ok+| w:on+badge w:on+my w:one+more w:pagina+| w:party w:pause w:pay w:percen w:playwr
      w:plural w:por+correo w:primei+versao w:princi w:que+aviso w:questi w:rate+limit w:rate+limiti
      w:read w:read+it w:recipe+turn w:reused w:route w:script+| w:search+api w:sensib w:sensib+|
      w:settin w:severa w:so+they w:somewh+sensib w:src w:teache+| w:tenant w:thi+| w:throw w:tick
      w:to+seller w:typed w:una w:viewed w:walled w:walled+off w:wander w:write+tutori w:|+baixa
      w:|+dale w:|+doc w:|+downlo w:|+halvin w:|+refact w:|+resear w:|+snapsh w:|+tenant
  - weight: 0.13
    features: >
      field:databases+ field:law field:law? field:user_interfaces w:00 w:aba+de w:accent w:accide+|
      w:anexo+de w:arabic w:at w:aula w:author w:bump w:cada+versio w:choosi w:co w:coming w:cover
      w:despue w:direcc+de w:disk w:dist w:dot+| w:empres w:faltam+teste w:figure+out w:from+any
      w:gate w:gate+| w:give+me w:good w:happil w:have w:in+folder w:instal+| w:into+separa w:it+on
      w:it+with w:keep+playin w:kit w:large w:lay w:let+you w:linea w:loaded w:lockfi w:login
      w:matriz w:meant w:mentio+it w:minuto w:move+to w:no+compro w:no+covera w:no+reason w:nuevo+|
      w:number+| w:off+by w:off+for w:office w:old+domain w:on+to w:payrol w:possib w:privat+|
      w:proxim w:que+implic w:refill w:resize w:resizi w:revoga w:ruim w:s+| w:salon w:set+up
      w:should+includ w:showin w:sign+up w:silenc w:sistem w:someon+has w:someth+that w:stall+at
      w:stderr w:stderr+| w:suppli w:surnam w:t w:tabla+| w:taggin w:tarda w:tell+them w:that+doe
      w:to+add w:to+regist w:trabaj w:treino w:trimme w:tudo+| w:type+in w:unit+test w:update+readme
      w:walk w:we+do w:will+not w:wipe w:with+unit w:zsh+| w:|+alguie w:|+audito w:|+contro
      w:|+faltam w:|+flag w:|+invita w:|+lay w:|+mock w:|+revoke w:|+workfl w:|+you
  - weight: 0.12
    features: >
      act:mend>requirements field:identity+ field:interfaces_between_programs manner:wish
      manner:wish? w:3+2 w:acesso w:acros+page w:as+custom w:atrasa w:automa w:body w:borrow w:br
      w:call+| w:came w:can+never w:case+for w:cero+| w:chunk w:clean+it w:coisa w:con+codigo
      w:consul+por w:contad w:contra w:copia+de w:crea+pantal w:curl+| w:dato+| w:de+2 w:de+conexi
      w:descue w:deslig w:discon+| w:do+formul w:each+role w:editin w:en+guia w:errata w:error+|
      w:estari w:everyb w:explai+in w:fake w:find+cause w:firefo w:flood w:for+same w:foto w:frame
      w:funcio+sin w:get+good w:global w:greyed w:greyed+out w:hammer w:hammer+api w:handin w:hold
      w:i+give w:ids w:in+doc w:in+our w:in+projec w:in+ten w:in+to w:includ+it w:inteir+|
      w:is+printe w:it+was w:kanban w:kid w:label+| w:lector+de w:like+| w:list+| w:local+disk
      w:mail w:matche w:mes w:monoli+| w:moved w:nadie+encuen w:navega w:naviga w:near w:no+change
      w:nota w:offer w:on+our w:our+contac w:overwr w:para+lista w:past w:pierde w:projet+| w:protot
      w:quanti w:que+client w:rapido w:raton w:read+only w:recomm w:record+| w:refere+from w:reject
      w:remain w:renomb w:rss w:run+in w:s3 w:said w:saida w:same+thing w:see+what w:seguri
      w:short+| w:sitema w:sozinh w:sozinh+| w:sql w:start+on w:sub w:tecla w:that+up w:tighte
      w:to+hook w:token+in w:tree w:unchan w:unchan+| w:up+after w:url+can w:usable+with w:use+to
      w:user w:vamo+abrir w:vez w:voiceo w:websit w:weight w:were w:wrap w:you+are w:z w:|+actual
      w:|+clean w:|+colour w:|+cronom w:|+docker w:|+even w:|+feed w:|+hash w:|+hook w:|+kid
      w:|+kill w:|+media w:|+pedido w:|+pick w:|+renomb w:|+secret w:|+select w:|+send w:|+tecla
      w:|+thrott w:|+tighte w:|+token w:|+websoc
  - weight: 0.11
    features: >
      w:3 w:3d w:3d+| w:500 w:accent+| w:accoun+is w:addres+| w:ajuste w:algum w:allowe+to w:ante+de
      w:antigo+contin w:anythi w:arquiv+tempor w:as+differ w:as+foto w:assert w:bien w:binari
      w:bounda w:browse+| w:by+editin w:call+in w:campo+de w:can+read w:can+try w:cli w:clue
      w:clue+what w:code+with w:collid w:comman+palett w:contri+how w:coorde w:cuenta+de
      w:custom+want w:cut+off w:de+seguri w:differ+| w:digit w:draggi w:dry w:dry+run w:dueno w:each
      w:egg w:encryp+stored w:entrar w:episod w:escrib+test w:explic w:fail+about w:fechar+|
      w:fetche w:five+star w:flicke w:foi w:foreve w:forget w:foto+dos w:gpx w:greet w:guide+for
      w:hand+| w:i+never w:image+in w:in+scope w:inicia w:it+somewh w:jumper w:ligado w:list+in
      w:lock+it w:locked+note w:look+like w:map w:meant+for w:mismo w:my+locked w:navega+|
      w:need+its w:need+| w:no+clue w:nombre+del w:notifi+| w:novo w:off+from w:on+workin w:one+or
      w:otra+| w:out+into w:partit w:peso w:pista w:png w:pointe w:propia w:puedan w:puso
      w:puso+etique w:q w:quebra+quando w:recipe+| w:record+of w:recycl w:replay w:replie w:replie+|
      w:resizi+termin w:rest+| w:revoke+api w:roadma+md w:rodar+em w:salvo+| w:say+she w:script+that
      w:sesion w:sessao w:shoppe w:should+just w:should+only w:sidewa w:signin w:signup w:sin w:six
      w:sixty w:slug w:someth+about w:standa w:su+propia w:svelte+| w:system w:tal w:tal+cual w:team
      w:telefo+de w:teste w:than w:themse w:to+kick w:to+match w:to+say w:todavi w:tsx w:up+again
      w:up+at w:user+keep w:ve w:vea w:visito w:vouche w:wait w:wareho+| w:we+have w:we+stop w:webp
      w:with+one w:|+both w:|+cover w:|+editar w:|+explic w:|+have w:|+keyboa w:|+lab w:|+modelo
      w:|+my w:|+pin w:|+player w:|+plug w:|+reopen w:|+reques w:|+resume w:|+robo w:|+slug
      w:|+tempor w:|+vista
  - weight: 0.1
    features: >
      act:make>requirements manner:sweeping+ w:1+1 w:200 w:30 w:abre w:acces w:action w:add+side
      w:all+other w:anade w:aparec+no w:app+decide w:at+my w:atuali w:back+| w:behind w:betwee w:c+|
      w:cancel+| w:centre w:comma w:congel w:copia+| w:criter+for w:cubrel+con w:de+digita w:de+lo
      w:de+memori w:do+it w:dos+person w:durati w:en+cada w:en+lector w:enlace+magico w:envia
      w:enviad w:erro+de w:escrib+en w:escrit w:evento w:everyt+we w:expose w:favori w:file+it
      w:fix+| w:for+archiv w:for+teache w:from+math w:fuga w:fuga+de w:grande w:guesse w:guia+como
      w:hand w:hay+fuga w:helper+return w:hidden w:hittin+send w:hora w:horari+| w:hr w:http+client
      w:i+d w:if+so w:img w:implic w:imposs w:in+roadma w:includ+| w:index+| w:janela w:juego
      w:keep+both w:last+row w:lay+it w:lay+out w:leak+in w:leak+memory w:leftov w:magico
      w:market+where w:mas+de w:math w:math+random w:may+ever w:me+every w:messag w:millon
      w:millon+de w:monito w:mutati w:my+doorbe w:n w:naviga+| w:ni w:no+idea w:nota+| w:note+by
      w:object+| w:of+1 w:ok w:on+any w:one+big w:one+instal w:our+markdo w:pairin w:palett+for
      w:paquet w:passke w:people+are w:people+with w:persis w:pictur+| w:point+to w:post+to
      w:princi+| w:projec w:puede+hacer w:py+| w:que+faz w:queda w:query w:queue+depth w:quoted
      w:range w:reacha w:reader w:recurr+invoic w:reserv w:resolv+| w:respec w:restau+| w:row+of
      w:sala w:segfau w:seguin w:send+code w:sent w:sh+| w:share w:she+could w:short w:show+up
      w:shut w:siguen w:skippe w:snap w:star+rating w:svg w:swap+| w:t+test w:tabla w:target
      w:them+| w:third+party w:to+it w:ultima w:up+to w:v1 w:vai w:variav w:vez+que w:visive w:vote
      w:vuelva w:want w:watche+| w:which+| w:white+page w:who+s w:would+be w:|+anade w:|+atuali
      w:|+calend w:|+carry w:|+comput w:|+handle w:|+helper w:|+introd w:|+it w:|+junta w:|+loggin
      w:|+long w:|+merge w:|+open w:|+pantal w:|+reset w:|+respec w:|+scroll w:|+segfau w:|+true
      w:|+webhoo w:|+whatev w:|+yet
  - weight: 0.09
    features: >
      field:outside_services manner:tiny+ w:00+| w:140 w:40+000 w:actual+| w:after+first w:alguie+se
      w:all+night w:ambien w:anade+opcion w:ante+que w:aparec+como w:api+with w:aplica+en
      w:archit+list w:archit+md w:archiv+with w:area+| w:argume w:author+header w:backwa w:backwa+|
      w:behalf w:being w:blank w:buyer+money w:callin w:caminh w:carous w:change+it w:checki+anythi
      w:clave+| w:coloca w:com+mil w:come+in w:compro w:constr w:copiar w:correo+de w:corrig
      w:could+be w:could+use w:cree w:cree+| w:daemon w:dark w:date+with w:date+| w:de+como
      w:de+gasto w:de+progre w:decide w:deleti w:dentro w:depend+| w:descri+in w:dialog+where
      w:disagr+about w:down+how w:dropdo+| w:earlie w:editen w:en+su w:end+of w:enviro+| w:evalua+|
      w:examen+de w:explic+en w:failur w:false w:favico w:ficam w:fila+de w:five w:float
      w:for+choosi w:for+free w:foreve+| w:fotogr w:fotogr+| w:gem w:genera+comman w:get+them
      w:gorele w:gorele+yml w:gpl w:gps+positi w:hacer w:halfwa w:hang w:headph w:high w:hold+buyer
      w:hold+one w:hoy w:identi+| w:ignore+case w:image+| w:in+gorele w:indica w:intern+can
      w:into+its w:is+full w:is+wrong w:it+ran w:landlo w:letra w:ligado+| w:linea+del w:list+of
      w:list+on w:log+how w:loop w:lune+| w:mailbo w:march w:mi+cuenta w:mientr w:minuto+| w:misse
      w:mode+| w:modern w:money+until w:musica w:my+journa w:name w:never+be w:nome+do w:not+compil
      w:novo+| w:oculta+| w:of+every w:older w:one+table w:only+by w:orderi w:orderi+| w:orient
      w:otra w:out+with w:para+baixar w:para+quem w:paso w:passo+para w:pedir w:pharma w:plain
      w:plan+compar w:precis+aceita w:presen w:pressi w:pricin w:pricin+page w:priori w:proble
      w:proble+| w:projec+file w:put+togeth w:quanti+| w:que+tocar w:readab w:recent w:record
      w:regist+no w:regres w:rellen w:replac+| w:reset+email w:rss+feed w:santa w:script
      w:secret+santa w:self+servic w:sellin w:sequen+| w:server+must w:signed+in w:sistem+| w:smalle
      w:snapsh w:somem w:someon+s w:spacin w:suban w:suppor w:survey w:ta w:tem+que w:ten+on w:ten+|
      w:that+start w:three+plan w:to+50 w:to+anothe w:to+archit w:to+have w:tocar w:toggle w:traz
      w:turn+it w:up+with w:user+do w:valida+| w:varian w:vecino w:verify+it w:versao w:vier w:view
      w:walk+me w:we+call w:we+got w:weeken w:weeken+| w:went+out w:who+viewed w:with+keyboa
      w:with+screen w:work w:writte+to w:year+| w:|+acerta w:|+depend w:|+everyw w:|+from w:|+histor
      w:|+intern w:|+make w:|+modern w:|+nightl w:|+over w:|+profes w:|+remove w:|+site w:|+stagin
      w:|+stand w:|+table w:|+thing w:|+with
  - weight: 0.08
    features: >
      act:make>term field:cloud_costs? field:mobile manner:sweeping manner:sweeping? w:1+item w:16+|
      w:30s w:30s+| w:aba w:accesi w:after+pastin w:al+reve w:all+four w:ao+mesmo w:apaga w:area
      w:as+they w:autent w:backof w:baja+| w:be+30s w:behalf+| w:bienve w:both+side w:bottom+bar
      w:bought+sofa w:bug+in w:bundle w:busca+| w:button+next w:button+stay w:cadena w:cadena+de
      w:came+from w:can+charge w:can+pull w:can+run w:car w:case+sensit w:charge+custom w:childr
      w:clinic w:clippy w:clock+change w:come+out w:comeca w:compla w:comple+en w:compro+de w:confor
      w:confor+suite w:consol+| w:constr+| w:contad+de w:cor w:csv+import w:cuando+hay w:cupon w:da
      w:dark+theme w:de+bienve w:de+carreg w:de+novo w:de+saldo w:debe+tener w:decent w:decima
      w:decima+| w:define+que w:delive+addres w:deslig+| w:do+for w:do+fuso w:downlo+| w:drawin
      w:droppe w:during w:emit w:emoji w:en+markdo w:en+navega w:encryp w:enlace w:entrar+| w:every
      w:everyo+else w:everyo+just w:expira w:falha w:firing w:fix+typo w:flip w:for+every
      w:forty+minute w:foto+de w:free+slot w:friday w:front+door w:fuso w:fuso+horari w:gibber
      w:graphq w:guarda+histor w:gzip w:has+no w:have+that w:home+tab w:hypoth w:import+|
      w:impres+termic w:in+basket w:in+cart w:in+contri w:in+its w:is+none w:it+in w:it+work w:iten
      w:its+name w:key w:latera+| w:layer w:let+people w:list+it w:lo+antigu w:lobby w:local w:low+|
      w:mainte w:mesmo+tempo w:mil w:mirror w:moment w:monore+com w:my+delive w:my+ex w:nan w:narrow
      w:natura w:neste w:newlin w:no+menu w:node+16 w:non+techni w:not+start w:notici w:num+monore
      w:offset w:on+window w:on+| w:once w:only w:open+it w:our+aws w:our+enviro w:outlin
      w:padrao+do w:painel w:para+parcei w:parser w:part+| w:passin w:pastin w:paused w:paused+|
      w:permis+por w:photo w:php w:picked w:player+are w:plugin w:pres w:primer+| w:proban
      w:produc+| w:protec+| w:proxy w:pushed w:put+line w:que+abre w:que+le w:que+paso
      w:ready+before w:recibi w:recrea w:redese w:redsy w:reestr w:regist w:reorde+playli w:reorga+|
      w:repeat w:reposi+num w:respec+no w:rethin w:retrie+| w:reve w:reward w:right+after w:rompe
      w:rs+| w:run+as w:s w:sabien w:safari w:saving w:scroll+past w:se+guarda w:second w:see+their
      w:sensit+| w:servid w:sit w:size+| w:skip+three w:so+para w:sofa w:sofa+for w:soma w:some+sort
      w:song w:sqlite+| w:stay+disabl w:stop w:stretc w:tapala w:tapala+| w:tela+de w:tell+which
      w:tener+su w:termic w:than+one w:their+gps w:thirty w:thumbn+| w:to+3 w:to+single w:token+is
      w:tokeni w:track+| w:turnin w:twilio w:two w:ultima+actual w:uno+con w:up w:up+by w:url+for
      w:user+how w:uso+| w:uuid w:valor+padrao w:ven w:versio+1 w:versio+of w:vez+de w:webdav
      w:week+| w:when+they w:which+is w:who+they w:window+path w:word+count w:workfl w:write+test
      w:x86 w:year+of w:yet w:you+know w:yourse w:zoom+| w:|+aluno w:|+apunta w:|+assert w:|+corrig
      w:|+curren w:|+deslig w:|+event w:|+expose w:|+grafic w:|+html w:|+keepin w:|+langua w:|+mail
      w:|+mas w:|+muestr w:|+nao w:|+otra w:|+outlin w:|+passin w:|+phone w:|+profil w:|+pupil
      w:|+query w:|+quien w:|+rate w:|+reestr w:|+reserv w:|+restru w:|+rethin w:|+same w:|+schedu
      w:|+sign w:|+staff w:|+store w:|+tapala w:|+tool w:|+total w:|+two w:|+visiti
  - weight: 0.07
    features: >
      act:examine act:write>other field:credentials+ field:dependencies? manner:unknowns
      manner:unknowns? w:000 w:2 w:2+0 w:3+en w:404+| w:95 w:acros w:ad w:add+user w:album+| w:all
      w:ambien+de w:antigu w:anunci w:anybod+can w:anythi+| w:apagar w:are+just w:around
      w:attach+pdf w:audio w:barcod w:be+nice w:becaus+we w:bounda+| w:bring+it w:budget+| w:bulk
      w:cada+clinic w:cafe w:camada w:cantid w:cantid+3 w:capa w:cargo w:case+in w:casino w:centra
      w:chatbo w:chunk+| w:clara w:clara+| w:cola+de w:column+in w:comand w:como+restau w:como+texto
      w:compar w:compru w:consen w:contai w:contar w:contro+| w:copie+of w:could+read w:cual
      w:cual+| w:cuando w:custom+upload w:custom+write w:data w:day+they w:dbt w:de w:de+entrad
      w:de+fila w:de+horari w:de+regres w:decide+que w:deposi w:desenh+| w:dice w:digit+|
      w:do+client w:do+menu w:do+rodape w:doe w:dua+veze w:each+run w:editio w:elegir w:elemen
      w:elige w:em+modulo w:en+carrit w:en+manual w:end+up w:end+| w:enemie w:entrad w:entrad+|
      w:esta+indo w:evalua w:every+servic w:eviden w:exactl w:execuc w:exif w:expiry w:facil
      w:factur w:factur+| w:false+| w:falta w:favico+404 w:favour w:feed+| w:ficou w:field+|
      w:first+versio w:fit w:forgot w:found+| w:four+copie w:friday+| w:from+rest w:full+| w:gera
      w:goe w:grafic+| w:grande+| w:groupe w:groupe+by w:have+eleven w:helm w:helm+chart
      w:host+severa w:hour+| w:impres w:in+full w:indent w:indexe w:indo w:ins w:integr+|
      w:into+step w:is+free w:is+reacha w:it+can w:it+under w:kotlin+| w:leadin w:leadin+zero
      w:let+custom w:librer+para w:linha+| w:link+is w:livre w:load+for w:mail+| w:map+| w:march+|
      w:match+| w:may w:member+s w:memory+until w:menu w:mid w:migran w:missin+from w:mode+for
      w:modera w:modo+oscuro w:moment+| w:mongo w:my+whole w:nada+| w:networ+| w:nightl+batch
      w:nombre+de w:not+exist w:nota+de w:nota+del w:nothin+stop w:number+at w:of+docume w:of+real
      w:ofx w:on+both w:on+import w:once+| w:orient+| w:oscuro w:our+front w:out+why w:outro+client
      w:pacien w:packag+is w:packag+to w:pagina+para w:paid w:pantal+| w:pasar+| w:passke+| w:paying
      w:pedind w:pela w:pela+api w:people+s w:people+what w:permis+| w:pestan w:picked+up
      w:pickle+load w:pon+numero w:por+evento w:por+sms w:previe+| w:produc+review w:profil
      w:prueba+para w:pull w:python w:qr w:que+eu w:quem w:querer w:quitar w:rama+de w:rara
      w:readme+table w:regist+their w:reinte w:reques+for w:respon+to w:revoke w:rework+that
      w:right+now w:right+to w:run+whatev w:s+smalle w:saem+com w:sai w:saida+| w:salen+en
      w:say+invali w:scramb w:sectio+in w:see+| w:segfau+on w:send+it w:sensor w:sequen w:served
      w:show+me w:shown w:side+compar w:siempr w:siempr+| w:single+| w:sold w:somewh+to w:spill
      w:stall w:su+cuenta w:suite+take w:suspen w:take+minute w:taking w:telefo+| w:tell+people
      w:tempo+de w:test+helper w:texto+| w:that+page w:them+out w:these+day w:they+arrive
      w:they+should w:think w:throug+wall w:to+existi w:to+field w:to+me w:to+postgr w:to+visito
      w:todo+| w:too+long w:traceb w:tracki+page w:tray w:tre+vece w:trocad w:trocan w:typo w:undo+|
      w:until+box w:varian+| w:video+| w:view+as w:vizinh w:wait+| w:when+we w:wire+it w:with+empty
      w:with+short w:with+test w:wizard+| w:work+out w:workin+| w:wrappe w:write+guide w:|+api
      w:|+bookin w:|+browse w:|+calcul w:|+cancel w:|+checko w:|+comand w:|+cpf w:|+ctrl w:|+descob
      w:|+editor w:|+elige w:|+email w:|+enemie w:|+escape w:|+find w:|+format w:|+inject w:|+migran
      w:|+modo w:|+mostra w:|+parser w:|+pdf w:|+pressi w:|+re w:|+somewh w:|+survey w:|+suspen
      w:|+templa w:|+traili w:|+usa
  - weight: 0.06
    features: >
      act:compare>term act:prove>checks field:embedded_systems+ field:mobile+ field:payments+
      field:user_interfaces+ terms:2 w:200+zoom w:acabam w:action+| w:adivin w:agenda w:alumno
      w:anchor w:antigu+| w:aparec+inteir w:archiv+| w:are+stale w:are+turnin w:asiste w:ask+to
      w:at+200 w:at+old w:at+which w:automa+check w:avatar w:bank w:banner+is w:be+forgot w:been
      w:billio w:blocke w:bloque+| w:box w:buscar w:by+email w:cache+| w:cambia+nombre w:cambio
      w:can+refund w:canva w:carpet+| w:cartao+salvo w:causa w:causa+| w:cep w:charac+| w:choose+one
      w:cli+| w:closed+| w:cluste w:cobra w:code+block w:code+on w:codeba+from w:comma+| w:commun
      w:compar+two w:con+evento w:conect w:config w:confir+it w:consol+log w:contac+| w:core+|
      w:corner w:corrig+errata w:counte+as w:crashe+on w:ctrl+c w:cubre+con w:cupone w:cursor+|
      w:cut+| w:de+baja w:de+cuenta w:de+iten w:de+otra w:de+produt w:decide+what w:delete+unused
      w:delive+| w:dentro+da w:depend+do w:desact w:design+it w:design+screen w:devtoo w:devtoo+|
      w:die w:disagr w:discor w:disk+| w:domini w:domini+| w:down w:edito w:effect w:eleven w:ello
      w:ello+| w:em+que w:empeza w:employ w:emptie w:en+calend w:encuen+causa w:engine w:entien+|
      w:estar w:etique+| w:every+keystr w:everyo+in w:faltam w:faltan w:filter+by w:firing+on
      w:flatte w:focu w:for+managi w:for+thi w:four+digit w:fuera+para w:gerent w:german+| w:giro
      w:global+single w:go+to w:goe+to w:halfwa+throug w:handov w:harden w:have+severa w:have+to
      w:hint w:hook+it w:how+often w:html+saniti w:i+keep w:id+in w:in+each w:in+spread w:in+throug
      w:intro w:invite+link w:ipad+| w:is+2 w:is+back w:isolat w:it+do w:job+can w:keep+what
      w:keep+workin w:keystr w:keystr+| w:know w:leer w:live+update w:loud w:managi w:markdo+render
      w:member w:memori w:migra+para w:minute w:minute+| w:mode+with w:modelo+| w:mundo+| w:mush
      w:need+full w:newest w:no+distin w:noite w:nueva w:of+order w:often w:on+user w:other+websit
      w:out+at w:outgoi w:output+| w:overfl w:page+with w:para+invita w:paso+para w:paso+paso
      w:paypal w:pdf+| w:people+can w:pista+| w:pixel+| w:planne+pick w:plu+help w:plug
      w:pode+enxerg w:podria+hacer w:ponla w:prove w:proxy+| w:pushe w:rapido+| w:re+render w:realis
      w:really+came w:recipi w:refact+parser w:refres w:relati w:releas+note w:reload
      w:render+entire w:reprod w:reserv+| w:ring w:routin w:s+addres w:s+behalf w:sala+| w:scrape
      w:se+pierde w:se+vea w:sensib+first w:serve w:sessao+de w:sessio w:seu w:shape w:shop+s
      w:should+keep w:since+option w:slot w:slot+| w:sola w:some+other w:sort+it w:split+monoli
      w:start+with w:start+| w:stay+in w:stay+on w:store+| w:stream+| w:subjec w:subjec+| w:subtit
      w:sustit w:svg+| w:system+| w:tarjet w:team+s w:team+| w:tener w:test+is w:their+|
      w:them+green w:they+do w:tienen+que w:timest w:to+anybod w:to+mush w:to+one w:toca w:toda+as
      w:touche w:traceb+| w:traili+comma w:transc w:transf+betwee w:transp w:trust w:turnin+up
      w:two+line w:user+agent w:usuari+| w:visiti+some w:wallet w:week+off w:wheel w:when+i
      w:when+list w:whenev w:wind w:with+obviou w:workin+after w:worksp+| w:would+it w:wrappe+| w:x
      w:you+in w:|+acabam w:|+androi w:|+appoin w:|+area w:|+audio w:|+blocke w:|+cubre w:|+durati
      w:|+encryp w:|+evalua w:|+filter w:|+lexer w:|+librar w:|+mandan w:|+mapa w:|+mis w:|+most
      w:|+newsle w:|+nosso w:|+ponla w:|+privat w:|+projec w:|+pushe w:|+quiero w:|+rent w:|+she
      w:|+skip w:|+sold w:|+some w:|+speed w:|+tokeni w:|+tracki w:|+trial w:|+unread w:|+viewer
      w:|+wind w:|+ya
  - weight: 0.05
    features: >
      act:compare>other act:examine>other act:settle>term field:games field:localisation
      field:payments? manner:settled manner:settled? w:0+0 w:1970 w:1970+| w:8080 w:8080+|
      w:acros+all w:add+rate w:after+my w:al+dia w:all+our w:also w:altern+| w:analyt w:answer+its
      w:antigo w:app+just w:archiv w:are+stored w:argume+| w:arm64+archit w:around+| w:arquiv+do
      w:as+1970 w:assign w:async w:authen w:authen+| w:aware w:aware+call w:baffle w:barcod+|
      w:blurry w:board+usable w:bos w:bottom w:branch+name w:break+thi w:browse w:bundle+| w:by+one
      w:by+| w:caja w:calcul+de w:calcul+| w:can+only w:can+| w:canal w:carry+on w:cdn w:cell w:cem
      w:cent w:change+my w:change+to w:chart+on w:chave+de w:check+to w:checko w:child w:child+s
      w:choke w:choke+on w:clicki+pay w:closin w:cmd w:codigo+por w:coluna w:comand+que w:combin
      w:coment+| w:commen+| w:con+permis w:concer w:config+in w:conten+| w:correc+| w:counti
      w:courie w:cpf+dos w:csv+| w:cuadra w:custom+ask w:custom+say w:custom+twice w:dar+zoom
      w:de+ajuste w:de+rastre w:de+tela w:defect w:del+pie w:deploy w:detail+| w:did+not w:differ
      w:direcc+| w:disena+| w:dispos+| w:do+editor w:docker w:doing+that w:donde+dueno
      w:double+clicki w:down+to w:due w:durati+parser w:early w:easier w:em+servic w:empeza+|
      w:en+campo w:enable w:enlace+del w:entera w:entra+no w:entre+servic w:esa w:essa w:esta+abando
      w:even+when w:everyt+| w:eviden+| w:ex w:export+are w:fechar w:ficher w:first+launch
      w:five+tab w:fix+it w:float+in w:flow w:for+arm64 w:for+missin w:for+that w:from+one
      w:from+outsid w:from+web w:from+| w:game+is w:giant w:give+out w:google w:got+my w:grafic+de
      w:guest+s w:haga w:haircu w:hambur w:health+check w:hook+| w:hunt w:i+only w:impede w:in+front
      w:in+inbox w:in+range w:in+schedu w:in+ticket w:inclui w:incogn w:intern w:into+proper
      w:is+down w:is+ignore w:is+one w:it+all w:it+into w:it+ought w:it+possib w:it+proper
      w:it+would w:itself w:itself+| w:laptop w:last+releas w:leitur+| w:letter w:letter+| w:lexer
      w:libro w:libro+puede w:lift w:link w:listad w:listad+de w:lleval w:look+blurry w:loop+| w:mac
      w:make+kanban w:make+sense w:manage+| w:mapa+| w:marca w:mb w:meno+| w:mese w:mesma w:meta
      w:migrac+| w:milest w:mistur w:mistyp w:module+| w:move+us w:moved+betwee w:my+pi w:need+tree
      w:negati+| w:nem w:next+person w:no+nome w:no+topo w:nomina+de w:not+reach w:notifi+centre
      w:oculto w:of+my w:offlin w:on+order w:on+with w:our+librar w:out+my w:output+is w:own+messag
      w:pacien+| w:page+size w:pantal+donde w:para+salir w:partne+| w:pay+charge w:pedido+como
      w:people+use w:per+page w:person+s w:perten w:picker+| w:podcas w:por+defect w:possib+|
      w:preset w:preset+| w:printa w:profes w:propia+base w:propio w:protec w:prueba+de w:pupil+|
      w:que+esta w:quiosq w:range+module w:rastre w:rating w:receiv w:red+| w:rehaz+pantal w:reliab
      w:reliab+| w:report+out w:respue w:retorn w:rol w:rotate w:roundi w:run+headle w:run+of
      w:s+ticket w:salir w:scope+| w:se+puede w:seam w:second+wareho w:sense w:sessio+timer
      w:share+icon w:shared+core w:shoppi w:sign+our w:simpli+it w:slice+| w:so+on w:ssh w:starve
      w:state+in w:statu+is w:stock+| w:stop+| w:stoppe w:street w:suite+| w:suppor+both w:symlin
      w:sync+my w:sync+| w:tab+togeth w:tabela+| w:table+to w:talk+only w:talk+to w:tarjet+| w:te
      w:tempo+| w:tempor+| w:ten+page w:termin+| w:that+follow w:that+other w:that+say w:though+it
      w:throug+gate w:time+out w:timer w:timezo w:timezo+aware w:tira w:to+come w:to+start
      w:to+subscr w:togeth+| w:topo w:torren w:trava w:tree+of w:trigge w:ts+| w:tuesda w:tui
      w:turma w:turma+| w:tv+| w:two+pixel w:undefi w:undern w:unidad w:unidad+| w:up+on w:upload+|
      w:utcnow w:vendor w:vendor+| w:versao+| w:versio+3 w:visa w:warnin+| w:we+send w:websoc
      w:weekly+digest w:welcom+| w:well+| w:what+i w:wiki+| w:with+shared w:with+someth w:write
      w:wrong+when w:xml+import w:zoom+para w:|+acros w:|+admin w:|+arquiv w:|+big w:|+boton
      w:|+button w:|+caixa w:|+ci w:|+column w:|+emoji w:|+env w:|+focu w:|+hotel w:|+hoy w:|+hunt
      w:|+impede w:|+invite w:|+librer w:|+lleval w:|+mi w:|+percen w:|+pharma w:|+prove w:|+saldo
      w:|+sale w:|+script w:|+sectio w:|+settin w:|+su w:|+substi w:|+suite w:|+sus w:|+svg w:|+test
      w:|+ticket w:|+tira w:|+twilio w:|+voiceo
  - weight: 0.04
    features: >
      act:ask>documents field:privacy+ w:0+even w:24 w:aa w:acaba w:aconte w:act w:adapte w:adapte+|
      w:add+login w:addres+visibl w:ago w:ago+still w:airflo w:all+twelve w:almace+| w:aluno
      w:anonym w:anyone+holdin w:api+para w:are+in w:are+still w:are+| w:arrow+point w:articl+on
      w:ask+first w:ask+for w:asking+| w:ast w:ast+| w:attend w:back+after w:banner+| w:batter
      w:be+fetche w:beginn w:believ w:bin w:bookin+form w:borra w:both+set w:brand w:broker
      w:broker+restar w:build+from w:build+that w:busca+nao w:cada+franqu w:cada+vez w:callba+to
      w:camera w:can+cancel w:can+change w:carrin+| w:catalo w:centra+| w:cifrad w:clas+| w:close+|
      w:code+in w:code+so w:coming+back w:como+signo w:compla+about w:conexi w:contac+form
      w:conver+codeba w:cookie+banner w:coordi w:copie w:copyin w:counte+in w:cpf w:da+api w:dag
      w:de+cobert w:de+desfaz w:de+excel w:de+grafic w:de+ler w:de+meno w:de+mercad w:de+pestan
      w:de+produc w:de+saida w:de+vez w:deep w:deleti+thing w:depart w:depend+inject w:descom
      w:descon w:desfaz w:deskto+app w:despue+de w:despue+| w:divisi w:dni w:docume+clas
      w:docume+with w:doe+what w:dollar w:door+| w:down+in w:drop+it w:durant w:easier+to w:editar
      w:elige+librer w:else+| w:em+csv w:empiez w:en+dos w:endpoi+that w:entire w:entiti w:escala
      w:eso w:espaco w:estati w:even+we w:even+with w:exerci w:expens w:expire+| w:extend w:extern
      w:extrat w:factor w:fail+on w:fall w:far w:faz+troca w:file+with w:filter+| w:find+it
      w:for+now w:for+recurr w:form+into w:franqu w:free+accoun w:friend+| w:from+callba
      w:from+second w:front+end w:front+| w:full+text w:gatewa w:get+it w:get+new w:give w:go+from
      w:golden w:golden+file w:grey+text w:hand+them w:have+it w:have+no w:helper+| w:higher
      w:histor+tab w:hittin w:hostna w:hostna+| w:househ+| w:http w:i+open w:icono w:import+from
      w:in+browse w:in+issue w:in+test w:in+their w:in+with w:inbox+| w:increm w:ini w:inteir+em
      w:into+order w:is+labell w:is+| w:it+at w:it+must w:it+right w:it+say w:ja+existe w:jargon
      w:javasc w:jeito w:just+fix w:justif w:keep+their w:keepin w:la w:la+| w:labell w:lado
      w:leader w:leg w:leg+| w:legend w:leitur w:length+from w:light w:limit+| w:lint+| w:list+is
      w:list+them w:llegad w:llegad+| w:load+| w:local+file w:login+with w:look+for w:lose+their
      w:mal w:mandal w:mark+| w:mayor w:mayore w:mayore+no w:mejora w:mercad w:mercad+pago
      w:merge+two w:mergin w:mergin+two w:metron w:meu w:mi+correo w:micros w:mirar w:misma w:mobile
      w:mock w:monoli+into w:monore w:mostra w:mouse w:mover w:multip w:my+note w:my+passwo
      w:name+with w:named w:need+it w:nested+list w:never+reconn w:newest+first w:newlin+|
      w:newsle+went w:nginx w:nivel w:no+sistem w:no+vuelva w:nombre+| w:nos+convie w:nothin+is
      w:num+servic w:number+is w:numero+en w:obviou w:of+render w:offlin+| w:on+for w:on+is
      w:on+pricin w:on+same w:one+binary w:only+me w:only+what w:ontem w:onto+it w:open+on
      w:openin+second w:order w:order+table w:other+people w:outgro w:oye w:pago w:para+postgr
      w:paragr w:param w:parece w:parent+should w:party+app w:pas+| w:paso+de w:passwo+page
      w:path+to w:pdf w:people+delete w:perfor w:perfor+| w:permit+export w:pestan+| w:phone+number
      w:photo+are w:pile+up w:planil w:playin w:playli w:please+sort w:plugin+| w:pnpm+| w:pod
      w:podcas+| w:postco w:posted+to w:poster w:pra w:practi w:price+in w:proces+| w:prod w:progra
      w:progre+bar w:prove+with w:push+| w:que+conseg w:que+librer w:querem+que w:questi+in w:quick
      w:quiet w:re+openin w:reach w:reacha+from w:reachi w:read+everyt w:recien w:recien+llegad
      w:recomp w:reconn+once w:referr w:regist+aparec w:regres+| w:rerun+| w:reserv+en w:restru
      w:result+is w:revien w:revien+con w:rewrit+it w:right w:rodape+da w:rotati w:runner+want
      w:s+bookin w:s+intern w:s+mark w:s+name w:s+page w:s+parcel w:salida w:same+behavi w:say+0
      w:scan+can w:scanni w:search+my w:sensit w:server+should w:servic+centra w:set w:ship+|
      w:should+get w:signed+out w:signo w:signo+raro w:siguie w:silent w:sit+in w:skippe+| w:slack
      w:sms w:some+of w:somewh+| w:son w:spot w:sql+inject w:sqlite w:squash w:still+downlo
      w:stored+as w:strang+s w:stray w:studen w:studen+found w:suppor+bundle w:sync+comman w:take+|
      w:ten+year w:termin+output w:test+| w:that+can w:that+i w:that+work w:that+would w:their+first
      w:them+for w:they+never w:third w:thread+| w:three+time w:thursd w:thursd+s w:time+in w:tmp
      w:to+draw w:to+fix w:to+friend w:to+left w:to+people w:to+stay w:to+use w:to+uuid w:today+s
      w:today+| w:token+after w:token+do w:tomorr+s w:treat w:tree+| w:tried w:turn+out
      w:twelve+packag w:up+as w:up+when w:url+| w:used w:used+to w:user+s w:userna w:usuari+no w:utc
      w:vacio w:vacio+| w:ve+outgro w:visito+| w:vuelta w:vuelva+pasar w:want+their w:way+for
      w:we+ask w:we+pay w:web+server w:week+s w:whole+app w:with+all w:with+every w:with+everyt
      w:with+new w:with+two w:|+anythi w:|+app w:|+batter w:|+botao w:|+chart w:|+cli w:|+compil
      w:|+consol w:|+copyri w:|+deploy w:|+direcc w:|+fail w:|+golden w:|+hasta w:|+health
      w:|+justif w:|+lower w:|+mandal w:|+medica w:|+mejora w:|+memori w:|+mergin w:|+mobile w:|+our
      w:|+passwo w:|+plugin w:|+podcas w:|+pode w:|+qualit w:|+return w:|+room w:|+runner w:|+sensor
      w:|+siguie w:|+single w:|+statu w:|+task w:|+teste w:|+that w:|+today
  - weight: -0.04
    features: >
      field:outside_services? manner:irreversible manner:irreversible? w:4+0 w:abused w:abused+|
      w:acepta+| w:add+them w:adopt w:again w:alguma w:are+our w:asking+how w:at+checko w:at+what
      w:atende w:away+| w:bate+com w:bill+| w:by+changi w:can+keep w:check+if w:cien w:claim
      w:cleare w:client+or w:cobre w:collec w:column+| w:com+acesso w:compos w:con+dato w:conseg+se
      w:consum w:contra+say w:cookie+still w:corrig+| w:databa+that w:de+indexa w:depend+on w:diagra
      w:diagra+| w:diz w:doi w:done+| w:editor+for w:empty w:es+lo w:esquec w:evenin w:event
      w:every+module w:everyt+in w:fallan w:faz+sentid w:fetche+whatev w:fica w:first+time
      w:for+order w:for+search w:for+ten w:get+back w:give+way w:given+| w:goe+out w:gratui
      w:gratui+| w:grey+| w:guessi w:health+record w:herram w:i+have w:in+packag w:in+produc
      w:in+setup w:ingest w:instru+| w:is+finish w:is+thi w:just w:kb w:leap+day w:left+in w:lesson
      w:let+third w:lettin w:lighte w:limita w:link+previe w:listin+page w:locall w:locall+|
      w:locals+| w:log+out w:longer+exist w:m w:machin+| w:maquin w:memori+| w:memory+| w:meu+jogo
      w:minha w:minimo+que w:move+over w:must w:na w:never+find w:new+| w:not+asking w:on+each
      w:on+raspbe w:on+using w:open+intern w:or+just w:or+on w:ordina w:orm w:outbox w:packag
      w:papel+| w:parada w:parada+| w:parte w:party+| w:pasare w:pasare+de w:path w:people+do
      w:people+to w:people+who w:perde w:petici+de w:petici+| w:pi w:pivot w:place w:por+onde
      w:power w:precio w:previe+fetche w:publis+event w:pull+reques w:que+| w:real+bug w:really+need
      w:recurr w:regrou w:s+given w:s+test w:s+there w:salari w:schedu+| w:segura w:server+on
      w:should+i w:sincro+| w:sketch+screen w:so+lista w:splitt w:stick w:strate w:suport w:sure
      w:ten w:tengo w:test+or w:than+it w:that+no w:thief w:to+ordina w:to+readme w:to+take
      w:to+their w:to+us w:transa w:trim w:trim+it w:upgrad+guide w:us+| w:usabil+| w:venta
      w:verify+for w:vue+| w:walkth w:was w:way+first w:we+d w:weekly+| w:well w:what+give
      w:what+our w:who+see w:with+| w:withou+breaki w:would+look w:write+down w:your w:|+arrow
      w:|+contra w:|+data w:|+desenh w:|+every w:|+exampl w:|+given w:|+has w:|+ios w:|+lista
      w:|+nothin w:|+only w:|+point w:|+quero w:|+refere w:|+regrou w:|+trim w:|+under w:|+whoeve
      w:|+write
  - weight: -0.05
    features: >
      act:devise>checks field:embedded_systems field:embedded_systems? field:product_planning+
      w:acresc w:adult w:alguem w:alguna w:annoyi w:anywhe w:at+delive w:avatar+upload w:awkwar
      w:backup w:bad+is w:before+we w:bit w:blind w:botao w:botao+de w:broken+link w:bus+|
      w:case+enough w:cheape w:claim+to w:click w:close+it w:collea w:come+up w:comput w:comuni
      w:confus w:conseg+ler w:copied w:crafte w:dad w:dato+de w:de+acepta w:de+plano w:de+sms
      w:deberi+probar w:define w:delive+slot w:do+they w:doi+| w:drawer w:edge w:editar+| w:emitir
      w:emitir+nota w:en+calcul w:en+paso w:errado w:even w:event+| w:ever+get w:exist w:fila w:find
      w:find+where w:firma w:flujo+de w:fluxo w:for+exchan w:format+for w:funcio+| w:get+out w:gift
      w:guest+| w:guide+| w:happy w:happy+path w:hosted w:hover w:how+bad w:how+far w:i+sell
      w:in+addres w:in+export w:is+still w:it+for w:it+sound w:jump w:langua+| w:lectur+| w:log
      w:logged w:logged+in w:make w:monta w:mornin w:mudari w:mum+could w:my+dad w:necesi w:nos
      w:not+tell w:nova w:now w:num w:number+in w:nurse+s w:of+memory w:one+happy w:organi+|
      w:origin w:outsid w:overni w:packag+| w:para+emitir w:para+lancar w:para+probar w:path+case
      w:placa w:plan+de w:playli+| w:por+| w:porque w:port+8080 w:price+| w:propos+| w:que+foi
      w:quedar w:reescr w:remind+| w:report+back w:revoki w:rich w:rich+text w:right+| w:s+out
      w:schema w:see+each w:sense+to w:servic+con w:set+with w:setup+| w:shorte w:solo+diagno
      w:spelli w:subscr w:surviv+| w:table+or w:text+editor w:that+matter w:that+run w:that+two
      w:them+to w:there+standa w:they+be w:third+partie w:to+| w:too+much w:tracke+offer w:usual
      w:usuari w:want+my w:we+actual w:where+we w:win+| w:write+user w:zone+| w:|+aguant w:|+come
      w:|+convie w:|+licenc w:|+monta w:|+precis w:|+puede w:|+reescr w:|+revoki w:|+scan w:|+walk
      w:|+work
  - weight: -0.06
    features: >
      w:1+9 w:2+millio w:9 w:9+| w:approa w:as+adr w:as+first w:at+3 w:backen w:bate w:be+used
      w:branch+| w:calmer w:calmer+layout w:can+get w:can+i w:care w:check+in w:clean w:code+come
      w:comand+| w:could+not w:cuaren w:cuaren+petici w:cycle w:da+lista w:dado w:daily+| w:danger
      w:de+csv w:de+devolu w:deberi+verse w:decide+how w:detail w:devolu w:doe+anythi w:draw+up
      w:drop+| w:duplic+| w:ele w:emaili w:en+produc w:entry+| w:epic w:epic+into w:escrib+prueba
      w:esta+petici w:expire w:expres+parser w:filesy w:flask w:food w:forma w:freeze w:fronte
      w:garant w:garant+que w:genera+| w:hacer+| w:he w:head w:how+do w:how+it w:i+forget w:in+here
      w:inicio w:inicio+| w:keep+going w:lanzam w:layout+for w:leitor+de w:look+at w:losing w:lost
      w:mornin+| w:mum w:my+mum w:no+celula w:non w:on+every w:one+run w:one+still w:open+app
      w:out+who w:outro+usuari w:outro+| w:passa w:poe w:por+outro w:power+user w:precio+|
      w:priori+esta w:que+deberi w:que+ningue w:quote w:record+it w:remove w:repo w:report+page
      w:resche w:run w:s+api w:s+patien w:saving+| w:scenar w:se w:se+passar w:se+perde w:senha
      w:senha+| w:separa w:set+them w:share+link w:ship+these w:sleep+timer w:solver w:source+of
      w:storag+layer w:sugges+friend w:test+button w:teste+garant w:them+into w:three w:tiene+sentid
      w:to w:to+top w:top+of w:try+to w:type+column w:untang w:untang+them w:ve+got w:verse w:vite
      w:voce+organi w:wasm w:we+only w:we+store w:week+before w:what+exist w:where+to w:will+be
      w:with+per w:with+type w:worst w:yaml w:|+averig w:|+backfi w:|+bad w:|+change w:|+close
      w:|+de w:|+decide w:|+drop w:|+essa w:|+failed w:|+guide w:|+import w:|+lot w:|+packag w:|+poe
      w:|+procur w:|+short w:|+studen w:|+sync w:|+tengo w:|+track
  - weight: -0.07
    features: >
      act:prove>documents last:alter last:write w:ainda w:am w:answer w:any+custom w:any+of w:aqui
      w:around+for w:assist w:backfi w:based w:big w:build+| w:buildi+| w:charge w:como+deberi
      w:comple+| w:crumpl w:custom+would w:databa w:de+portad w:deploy+| w:desenh+arquit w:diary
      w:draft+| w:earn+place w:edge+case w:ella w:entre w:every+new w:exist+| w:file+in w:for+handwr
      w:for+my w:gasto w:gato w:gato+| w:gb w:gift+card w:give+up w:go+back w:going+back w:guia+de
      w:had w:handwr+delive w:hay+| w:hora+| w:how+other w:how+would w:http+| w:huge w:in+one
      w:in+user w:is+on w:issue w:keep+asking w:kiosk w:later+| w:leafle w:leap w:let+partne
      w:limite w:link+to w:marco w:marked w:metade w:music+player w:nessa w:new+one w:nota+fiscal
      w:on+shared w:one+page w:only+have w:open+source w:other w:out+there w:out+where w:out+wrong
      w:own+servic w:para+primei w:price w:privad w:provid w:prueba+que w:que+fica w:quem+tem
      w:read+our w:reader+user w:refato w:rent+remind w:reorde w:repart w:requir+| w:risky w:run+|
      w:seller w:servic+| w:should+pickin w:should+two w:site+| w:six+month w:snippe w:so+that
      w:solved w:spread+| w:star w:stdin+| w:tempor w:that+they w:their+own w:them+proper w:they+ll
      w:tiempo+| w:to+be w:to+double w:to+feel w:transl w:type+| w:way+back w:we+can w:we+start
      w:what+each w:whoeve+is w:with+us w:write+requir w:yet+| w:|+cache w:|+collec w:|+deixa
      w:|+driver w:|+falta w:|+guest w:|+half w:|+leitor w:|+map w:|+modulo w:|+refres w:|+run
      w:|+transl
  - weight: -0.08
    features: >
      w:12 w:25 w:aponta+proble w:area+do w:articl w:averig w:aviso+de w:become w:before+i
      w:before+launch w:belong+in w:break+it w:bus w:casa w:cluste+| w:codeba w:conta+de
      w:corrig+enlace w:cover+new w:cuenta w:databa+| w:de+dato w:demasi w:develo w:device+|
      w:do+with w:donde+deberi w:double+| w:each+releas w:ecra w:entra+| w:escopo+da w:fixed
      w:for+export w:form+is w:fosse w:functi+| w:grown w:hiding w:holida+| w:how+module w:it+ok
      w:librer+de w:listen w:listen+on w:log+in w:log+| w:mano w:match w:me+same w:meal w:mismat
      w:more+than w:must+have w:my+diary w:my+game w:my+recipe w:nightl w:no+tiene w:not w:not+be
      w:not+port w:nuestr w:ok+that w:out+for w:parte+do w:passo+| w:perigo w:planne+| w:port+anythi
      w:portat w:projec+| w:propoe+arquit w:quero+so w:remind+schedu w:roto+de w:run+it w:run+on
      w:sair+do w:saying w:serial w:should+try w:side+of w:smoke w:someth+is w:stage+| w:state
      w:stdin w:svelte w:take+forty w:text+is w:thing+we w:tiempo w:tiene w:time+zone w:to+releas
      w:track+down w:transf w:use w:vivir+logica w:what+we w:whatev+break w:|+donde w:|+folk
      w:|+invest w:|+its w:|+on w:|+se w:|+securi
  - weight: -0.09
    features: >
      field:accessibility? field:dependencies term:parts_of_a_program term:parts_of_a_program?
      w:add+docstr w:anythi+about w:are+you w:ask w:backup+| w:baixar w:bigges+custom w:blueto+|
      w:busine+rule w:cart+| w:comput+on w:covera+| w:critiq+it w:dado+pessoa w:de+config
      w:de+correo w:de+outro w:dejalo w:doe+pdf w:ele+| w:entry w:equipo w:escrev+passo w:especi+|
      w:failed+| w:filtro w:find+me w:find+out w:font+| w:gain w:game w:guide+into w:has+to
      w:haz+que w:headin w:here+| w:import+de w:in+chat w:in+editor w:in+review w:into+spanis
      w:is+hiding w:is+suppos w:it+let w:know+| w:librar+| w:lista w:ll+see w:look+into w:monday
      w:name+| w:node+| w:nothin+check w:nuestr+modelo w:on+one w:on+small w:ordem w:our+bigges
      w:overni+| w:para+valida w:patche w:people+see w:place+| w:platfo+| w:portad+| w:promis
      w:promis+| w:propon+como w:puede w:que+situac w:quiero+que w:really w:reconc w:s+worst
      w:sample+| w:school w:set+| w:show+people w:si+es w:situac w:spanis w:starte w:static
      w:suppor+want w:tamanh w:text+in w:that+keep w:thi+projec w:thi+releas w:ticket+| w:trocar
      w:trocar+senha w:try+| w:useful w:vanish w:view+of w:vulner+| w:we+know w:web+blueto
      w:who+lost w:with+curl w:work+in w:yoga w:you+sure w:|+dejalo w:|+fake w:|+give w:|+got
      w:|+idea w:|+improv w:|+reconc w:|+sort w:|+star w:|+strang
  - weight: -0.1
    features: >
      field:performance+ w:10+| w:20 w:all+use w:api+public w:bill w:binary w:button+| w:called
      w:campo w:can+they w:coloca+no w:column w:como+voce w:compra+| w:con+teclad w:conseq
      w:conseq+| w:couple w:cuenta+| w:de+interf w:de+reserv w:descri+existi w:do+anunci w:dos
      w:dos+| w:draw+line w:duckdb w:email w:esquem w:exempl w:export+or w:fala w:fluxo+de
      w:for+public w:from+their w:fuera+| w:gap w:glove w:glove+| w:habit w:i+m w:i+touch w:in+as
      w:in+for w:inside+our w:is+that w:is+too w:it+to w:keep+it w:launch+| w:lectur w:list+edge
      w:listin w:logado w:lote w:me+throug w:meanin w:mi+app w:money+| w:motore w:motore+de
      w:my+next w:need+printa w:nice w:nivei w:nossa w:nothin+to w:numa w:of+them w:of+thing w:old+|
      w:one+go w:opcao w:or+one w:page+for w:paper+only w:pensam w:people+keep w:petici w:planti+|
      w:pool w:prd+for w:quebra w:recept w:remove+| w:result+| w:review+how w:roto w:sdk w:see+first
      w:self w:should+talk w:should+| w:show+| w:signat w:social+| w:solo+con w:sprint+| w:teclad
      w:teclad+| w:that+expire w:thing+on w:turned w:tutori+| w:us+to w:vazia w:vended w:verdic+|
      w:verifi w:volunt+need w:we+are w:we+show w:wear w:wear+glove w:would+| w:you+change w:|+also
      w:|+contri w:|+error w:|+for w:|+pensam w:|+regist w:|+teache w:|+tiene w:|+wareho
  - weight: -0.11
    features: >
      w:about w:add+missin w:adr+| w:agree w:alcanc w:algo+que w:any+more w:approv+| w:banco
      w:before+| w:blog w:comerc w:concre w:concre+que w:covera w:cuando+se w:dame+lista w:de+foto
      w:de+migrac w:dead+| w:deberi w:deixar w:design+our w:desist w:disena w:divide w:dividi
      w:do+modulo w:docume+it w:doe+it w:donde+se w:easy w:email+from w:endpoi w:falar w:fiable
      w:fixed+| w:font w:for+no w:freela w:from+other w:geocod w:github+| w:grow w:hesita
      w:how+could w:how+i w:how+to w:impost w:impost+| w:in+docume w:is+misspe w:it+be w:it+easy
      w:it+need w:it+s w:left+| w:lost+their w:matter w:matter+| w:me+manual w:migrat w:misspe
      w:multi w:next+six w:objeti w:ocr w:one+at w:opcao+de w:ordena+por w:orm+| w:our+error
      w:out+of w:pague w:pantal+de w:pi+5 w:plano+gratui w:platfo w:probar+mano w:procur w:put+them
      w:questi+| w:quicke w:refact w:regrou+it w:repair w:repo+| w:saber w:search+| w:second+opinio
      w:seven w:someon+else w:son+fiable w:state+for w:sus w:tap+to w:tester w:their+phone w:there+|
      w:thing+to w:to+ask w:to+backup w:trying w:usa w:value w:video+call w:wall+of w:wareho
      w:where+would w:whispe w:write+short w:|+check w:|+concre w:|+disena w:|+group w:|+link
      w:|+nurse w:|+objeti w:|+releas w:|+repair w:|+resolv w:|+son w:|+transf
  - weight: -0.12
    features: >
      act:ask>other act:compare field:system_structure w:43 w:acessa w:alguem+conseg w:anade+prueba
      w:aos w:as+it w:ask+| w:beta+| w:can+be w:caso+raro w:coment w:compro+para w:contri+| w:cope
      w:could+blind w:could+do w:css w:custom+keep w:da+pra w:desenh+fluxo w:diga w:done w:done+mean
      w:drag+| w:drive w:ela w:etapa+| w:for+people w:functi+in w:handbo w:heroku w:how+well
      w:idea+| w:import+take w:ingle w:it+as w:keyboa w:keyclo+| w:librar+we w:line+betwee w:maplib
      w:maplib+para w:me+if w:mean+for w:meio w:meio+do w:migrat+from w:model+| w:multi+region
      w:ningue+sabe w:on+paper w:one+custom w:or+right w:pagina+de w:paper w:pas w:paste w:perceb
      w:pondri w:prefer+| w:public+| w:que+es w:redact w:rein w:rein+it w:respon+| w:romper w:safe+|
      w:salvo w:say+what w:seeing w:seguro w:side w:small+screen w:static+site w:summar w:ten+second
      w:though w:tudo+que w:varia w:what+done w:with+cost w:zigbee w:|+four w:|+help w:|+no w:|+note
      w:|+redact w:|+rein w:|+schema w:|+settle w:|+slice w:|+summar w:|+where
  - weight: -0.13
    features: >
      act:devise>requirements field:operations? w:alguie+del w:altern+hay w:as+altern w:busca
      w:busca+librer w:can+meilis w:celula+| w:clear w:cobert w:common w:conclu w:corrid w:cosa
      w:dado+de w:de+client w:de+usar w:del+equipo w:diz+que w:do+carrin w:do+to w:electr+for
      w:elixir w:equipo+| w:estan w:exampl+| w:fact w:flaky w:for+offlin w:free+weeken w:instru+for
      w:is+right w:list+what w:lista+vazia w:marco+| w:meilis+cope w:must+do w:nat w:newsle w:no+one
      w:now+| w:of+api w:of+scope w:one+databa w:only+one w:open+issue w:or+electr w:para+conver
      w:parser+| w:part w:paste+one w:plano w:propos+how w:que w:que+adivin w:que+altern w:que+caso
      w:result w:runner w:sabe w:saved w:settle w:shortc w:should+not w:so w:someth+| w:tauri+or
      w:terraf w:test+covera w:test+that w:that w:that+| w:they+see w:to+page w:to+put w:tono
      w:vazia+| w:voce w:with+exampl w:with+react w:wrappi w:ya w:|+cada w:|+define w:|+five
      w:|+load w:|+pull w:|+todo
  - weight: -0.14
    features: >
      act:alter>term act:ask>requirements act:settle>checks manner:opinion+ w:19 w:adding w:agora+|
      w:any+way w:at+first w:be+in w:bigges w:bookin w:claro+| w:classe+| w:dar w:de+pedido
      w:de+usuari w:del+client w:deserv w:do+agenda w:each+has w:end+to w:enlace+roto w:escena
      w:exclui w:fecha w:file+format w:from+merged w:github w:gps w:happen+when w:help+me w:here+s
      w:is+so w:land w:manda w:manten w:merged w:more+social w:my+wall w:nadie w:ningue+acha
      w:no+puede w:option+| w:ought+to w:para w:pausa w:pausa+| w:plain+langua w:printe+| w:printi+|
      w:privad+| w:public+api w:que+escena w:quero+sua w:read+| w:recoge w:refres+them w:return+|
      w:revisa+si w:sacar w:scope w:scroll+| w:sdk+| w:second+| w:sessio+| w:someth+i w:source
      w:substi w:that+it w:there w:to+end w:to+get w:too w:vanish+| w:vulner w:wall w:write+that
      w:|+after w:|+mentio w:|+printi w:|+saca
  - weight: -0.15
    features: >
      act:compare>designs act:examine>decisions act:examine>findings field:security field:security?
      w:4+| w:about+to w:aponta w:arquit+de w:b w:by+custom w:celery w:checkl+for w:cobert+do
      w:commit+| w:cope+with w:cortam w:de+sistem w:diagno+| w:estava w:estava+logado w:feel+on
      w:firmwa w:forum w:from+my w:how+you w:in+page w:invoic w:invoic+| w:is+not w:it+goe
      w:ja+estava w:join w:keyclo w:limpa w:limpa+| w:loadin w:logado+contin w:look w:mai+claro
      w:me+out w:meilis w:monday+| w:nice+| w:no+patche w:nothin w:para+que w:partid w:passar
      w:passar+por w:patche+| w:podem w:prefer w:proof w:que+cortam w:quem+ja w:raspbe w:raspbe+pi
      w:read+file w:restau+backup w:rival w:run+throug w:s+data w:saca w:se+va w:shift+| w:single
      w:sprint w:style w:tamper w:templa w:tool+| w:tracki w:trata w:upgrad+| w:vamo w:verdic
      w:we+ve w:write+help w:|+as w:|+com w:|+double w:|+empty w:|+fecha w:|+onde w:|+or w:|+partne
      w:|+reorde w:|+seller w:|+tauri w:|+trata
  - weight: -0.16
    features: >
      w:8 w:again+| w:anothe+s w:api+de w:arma w:board w:buyer w:can+ship w:cookbo w:criter+|
      w:de+tarea w:dia+en w:exempl+de w:faster w:faz w:featur+| w:file+| w:find+free w:fun+| w:go
      w:handwr w:how+releas w:hurt+| w:icon w:in+json w:instru w:it+throug w:json+column
      w:keyboa+shortc w:kill w:ledger+to w:left w:model+for w:much+that w:my+downlo w:need+to
      w:no+readme w:note+on w:of+it w:old w:one+free w:para+api w:people+| w:pesqui w:prd w:probar+|
      w:que+cambia w:rama w:read+up w:receta w:recipe+box w:releas+| w:reques+from w:small
      w:snippe+in w:split+it w:tell+from w:thing+that w:thinki w:though+| w:thread+into w:turn+thi
      w:use+it w:van w:vez+| w:what+thi w:would+not w:write+one w:wrong w:|+arma w:|+divide
      w:|+freela w:|+guarda w:|+levant w:|+plain w:|+see w:|+withou
  - weight: -0.17
    features: >
      act:settle>documents act:settle>requirements w:abre+app w:app+pela w:auth0 w:auth0+|
      w:averig+si w:beat w:before+anyone w:beta w:binary+| w:branch+agains w:break+my w:call+it
      w:chat+| w:checkl w:como+modela w:compar+keyclo w:de+instal w:de+public w:deberi+vivir
      w:electr w:entorn w:findin+only w:guia+para w:haz w:hazlo w:head+| w:in+stock w:into+small
      w:journa w:key+| w:know+it w:mentio+in w:modelo w:my+head w:no+se w:on+train w:one+in w:ought
      w:our+test w:out+whethe w:planni w:que+produt w:quero w:readin+my w:rough w:runner+| w:sample
      w:so+thing w:stand+out w:table+for w:thing+| w:three+| w:throug+what w:to+first w:token+de
      w:told+me w:train+| w:travel w:try+on w:va w:vale+pena w:van+| w:view+for w:visor w:visor+de
      w:vivir w:work+with w:|+auth0 w:|+deja w:|+findin w:|+free w:|+haz w:|+hazlo w:|+includ
      w:|+record w:|+self w:|+vale w:|+when
  - weight: -0.18
    features: >
      w:algo+de w:boton w:budget w:bun w:caught w:come+back w:creati w:date+that w:de+comuni
      w:de+guia w:de+homolo w:de+trocar w:deve+ficar w:dia w:do+about w:doming w:doming+|
      w:em+requis w:find+export w:finish+| w:gantt w:garden w:growin+| w:guide w:homolo w:i+do
      w:is+single w:me+checkl w:menu+| w:new w:new+contri w:nobody+find w:nosso w:own+| w:person+|
      w:player w:plenty w:push w:receta+| w:rewrit w:s+clear w:safe w:shop w:site+genera w:subscr+|
      w:there+any w:throug+bookin w:token+are w:touch w:true+| w:use+| w:valida w:versu
      w:when+nightl w:yes w:yes+| w:|+code w:|+out w:|+price w:|+public w:|+rewrit w:|+sem
  - weight: -0.19
    features: >
      manner:later manner:later? w:5 w:alcanc+| w:arquit w:barra w:by+how w:card+detail w:codigo+de
      w:collec+| w:commit w:count+as w:custom+| w:de+etique w:de+inicio w:de+prueba w:defini
      w:defini+| w:descar w:enumer w:etsy w:etsy+s w:faq+| w:firmwa+| w:like+our w:markdo+| w:montar
      w:nine w:on+empty w:onboar w:overvi w:padre w:pago+| w:para+eu w:pdf+librar w:per+custom
      w:plausi w:plausi+| w:prepar w:probar+en w:propoe w:reposi w:resolv+isso w:school+| w:simila
      w:sort+out w:speed w:spring w:sua w:tauri w:ticket w:to+answer w:twelve w:value+| w:whatev+get
      w:winter w:|+back w:|+commen w:|+covera w:|+draw w:|+enumer w:|+estoqu w:|+loyalt w:|+propoe
      w:|+quai w:|+someon
  - weight: -0.2
    features: >
      act:ask>decisions w:arregl w:at+anothe w:aument w:backlo w:become+its w:bill+double w:both
      w:con+sus w:conver+de w:cron w:defaul w:define+escopo w:did w:ejecut w:enough+for w:estoqu
      w:every+time w:for+each w:helper w:imprim w:ingres w:lodash w:make+thi w:making+their w:mejor
      w:modela w:newcom w:nurse w:own+level w:pedido w:pick+| w:que+podria w:reorga w:run+test
      w:runnin w:sale w:sale+| w:say w:say+which w:screen+| w:servid+| w:sigue w:stuck w:stuck+at
      w:though+they w:to+break w:to+send w:to+show w:tutori w:util+| w:vale w:walk+throug w:we+ll
      w:what+might w:write+adr w:|+aponta w:|+archiv w:|+arregl w:|+aument w:|+busca w:|+instal
  - weight: -0.21
    features: >
      object:checks w:1+0 w:12+| w:add+commen w:add+it w:bad w:billin w:client w:commen+to
      w:compan+| w:covera+on w:de+mapa w:del w:distin w:do+in w:do+we w:estado w:ficar w:findin
      w:fine w:gantt+view w:gerar w:go+| w:half w:histor+| w:invest+que w:is+missin w:issue+| w:item
      w:librar+would w:live w:live+in w:llegar w:llegar+ver w:mesmo w:method w:migrac w:not+say
      w:of+what w:para+| w:readme+exempl w:s+no w:screen+from w:shift w:should w:should+do w:sound
      w:storie+| w:suppor+| w:timeta w:to+try w:too+| w:up+agains w:user+guide w:what+person
      w:why+doe w:wrong+| w:|+i w:|+name w:|+shortl w:|+volunt
  - weight: -0.22
    features: >
      act:examine>checks field:operations field:testing field:testing? w:algori w:alguie w:aos+pouco
      w:asked w:behavi+| w:busca+provee w:caso w:caso+limite w:con+cada w:dato w:de+compro w:dia+|
      w:docstr+| w:empty+dashbo w:empty+| w:entorn+| w:etapa w:expres w:failed w:featur+reques
      w:get+us w:grant w:ha w:here+are w:hostil w:how+much w:hurt w:in+order w:in+| w:input
      w:into+troubl w:is+wall w:me+where w:myself w:new+onboar w:nobody w:opcion w:order+in
      w:over+three w:pasar w:passo+passo w:pena w:pon w:pouco w:pouco+| w:provee+de w:que+precis
      w:quero+opinia w:see w:staff+wear w:stage w:strang+can w:take+it w:templa+| w:turn w:v2
      w:wareho+staff w:websoc+| w:went w:whethe+it w:write+spec w:|+draft w:|+pon
  - weight: -0.23
    features: >
      act:settle>decisions w:al+ingle w:as+opcoe w:automa+| w:avalia+se w:bateri w:cero w:check+you
      w:differ+thing w:existe+| w:from+our w:it+take w:look+| w:money w:note+for w:notice w:opcoe
      w:partir w:quital w:recurr+event w:reques+| w:revenu w:seat w:seguir w:so+quero w:someon+who
      w:someth+fun w:there+s w:think+it w:throug+how w:to+cut w:train w:twelve+column w:yarn+|
      w:|+are w:|+bateri w:|+existe w:|+need w:|+plante w:|+quital
  - weight: -0.24
    features: >
      w:0+| w:anadir w:api+| w:approv w:brief w:bug+| w:data+model w:demo w:entend w:have+look
      w:hostin w:landin w:landin+page w:no+guia w:not+know w:on+how w:out+what w:pedido+de w:planti
      w:primei+| w:quital+| w:rotar w:shortl w:someho w:someho+| w:trip+up w:uso w:waitli w:|+e
      w:|+into w:|+keep w:|+module w:|+qual
  - weight: -0.25
    features: >
      w:8+| w:before w:checko+| w:coding+| w:comple w:doc+so w:donde w:en+servid w:export+button
      w:for+app w:go+wrong w:group w:help w:if+that w:integr+test w:intere+| w:into+piece w:manual+|
      w:me+to w:monta+plano w:people w:per w:perdem+| w:piece+we w:plant w:que+isso w:refere
      w:remove+dead w:say+yes w:term w:test w:them+in w:to+servic w:troubl+page w:|+people
      w:|+pesqui w:|+push w:|+tell w:|+their
  - weight: -0.26
    features: >
      w:active w:any w:are+they w:back+in w:cron+| w:dashbo w:estima w:everyo w:exampl+in w:few
      w:for+new w:for+when w:forty w:forum+| w:group+them w:hardly+any w:helped w:i+wish w:improv
      w:it+feel w:level w:modelo+de w:more+| w:myself+| w:nuevo w:of+trial w:packag+have w:plenty+of
      w:porfa w:porfa+| w:put w:recipe w:report+| w:requis+| w:texto w:three+differ w:to+run w:trial
      w:|+bring w:|+go w:|+plenty w:|+set
  - weight: -0.27
    features: >
      w:agenci w:api+key w:case+| w:client+en w:compra w:config+file w:cumple+criter w:cut
      w:de+barra w:del+ticket w:divisa w:do+lancam w:expect w:from+forum w:in+manual w:into+ticket
      w:keep w:loadin+| w:need+runboo w:nobody+notice w:nunca w:ordena w:pnpm w:point+out
      w:rank+them w:recorr w:report+only w:scheme+| w:should+they w:solo w:stand w:tf w:their+defaul
      w:to+for w:|+in w:|+prepar
  - weight: -0.28
    features: >
      act:examine>designs act:write>decisions field:localisation+ w:audito+de w:back+to w:backen+|
      w:con+ejempl w:credit w:de+pantal w:doctor w:entreg+| w:exit+code w:folk w:for+real w:get+at
      w:hand+off w:help+articl w:into+storie w:mai+intere w:man w:man+page w:market w:meno w:mislea
      w:mock+up w:module+s w:nasty w:need w:of+text w:page+listin w:partne w:precis+de w:printi
      w:provee w:quai w:s+mislea w:se+perdem w:semana w:should+see w:slugif w:text+| w:thi+codeba
      w:thread w:transf+isso w:variab+| w:vs w:where+should w:with+that w:|+please w:|+there
  - weight: -0.29
    features: >
      manner:vague manner:vague? w:ayuda w:behave w:blueto w:contri+al w:decide+| w:demo+| w:desemp
      w:doe+not w:double w:entreg w:filtro+de w:hoster w:icon+| w:includ+what w:ingres+| w:know+how
      w:librar w:metric+for w:no+| w:nothin+| w:our+user w:queria w:rename w:requir+for w:securi
      w:self+hoster w:star+keep w:using w:|+queria
  - weight: -0.3
    features: >
      act:settle w:analis w:averag w:behavi w:break w:change+that w:com+as w:come w:cookbo+of
      w:could+go w:de+codigo w:difere w:doe+that w:it+by w:longer w:me+honest w:movil w:negoci+de
      w:no+longer w:of+common w:one+invoic w:que+pide w:recipe+for w:say+whethe w:temo w:to+do
      w:untest w:untest+| w:whatev+is w:yml w:|+con w:|+eu
  - weight: -0.31
    features: >
      act:ask>checks object:decisions w:arregl+| w:atacar w:cancel w:dame w:de+punto w:dead+link
      w:del+modulo w:fix+dead w:growin w:launch w:link+in w:m+tempte w:model w:page+that w:progra+de
      w:punto w:succes w:tempte w:tempte+to w:to+change w:view+| w:|+dame w:|+descri w:|+never
      w:|+three
  - weight: -0.32
    features: >
      act:write>documents w:app w:atuali+do w:better+| w:de+imagen w:deve w:docstr w:earn w:escopo
      w:fill w:flow+for w:imagen w:land+on w:on+call w:on+refere w:our+| w:para+atuali w:presup
      w:priori+| w:s+right w:say+it w:se+entien w:so+much w:teache+say w:volunt w:weird
      w:well+enough w:|+estamo w:|+quebra
  - weight: -0.33
    features: >
      w:brasil+| w:cada w:cada+uno w:cria+teste w:geomet w:geomet+packag w:in+geomet w:lancam+|
      w:leave w:my w:passo w:preco w:qual w:sentid w:take+seven w:to+date w:|+ha w:|+though
  - weight: -0.34
    features: >
      w:como+se w:dashbo+| w:do+someth w:existe w:for+notifi w:gone w:is+gone w:it+go w:lo w:option
      w:relato+| w:si+rama w:someth+for w:tool w:vivo w:volta w:where w:|+vivo
  - weight: -0.35
    features: >
      w:amenaz w:correc w:feel+like w:for+shift w:guarda w:in+it w:md+| w:perdem w:que+se w:shop+|
      w:sobre+como w:traduc w:where+they w:|+nadie w:|+opinio w:|+que w:|+traduc
  - weight: -0.36
    features: >
      w:add+test w:email+to w:en+client w:for+us w:invest+| w:me+which w:on+projec w:region w:runboo
      w:script+into w:soport w:util w:word w:|+design w:|+just
  - weight: -0.37
    features: >
      w:audito w:avalia w:cenari w:custom w:design w:game+| w:modulo+de w:month w:opinio+on w:piece
      w:recipe+site w:renew w:rewrit+or w:teache w:think+throug w:to+renew w:two+| w:what+someon
      w:|+diz w:|+lo w:|+who
  - weight: -0.38
    features: >
      w:claro w:fine+| w:for+four w:give+teache w:i w:into w:me+how w:recurr+| w:releas w:sua+opinia
      w:who+can w:why+| w:will w:win w:worth w:yarn w:|+put
  - weight: -0.39
    features: >
      manner:vague+ w:como+rotar w:con+please w:cumple w:do+manual w:em w:estoqu+| w:explai
      w:fila+entre w:hoster+need w:how+we w:loyalt+scheme w:path+| w:podria w:table+in w:that+s
      w:usar w:want+someth w:when+it w:|+correc w:|+pro
  - weight: -0.4
    features: >
      w:1+8 w:brasil w:consid w:could+one w:criter w:feel w:honest w:phase w:phase+| w:plante
      w:que+mis w:user+| w:whatev w:where+are w:write+it w:|+any w:|+consid w:|+cut w:|+other
  - weight: -0.41
    features: >
      last:devise w:altern+to w:audit+| w:entien w:enviro+variab w:eu w:invest w:module w:react+|
      w:real w:summer w:troubl w:|+client
  - weight: -0.42
    features: >
      act:write>term w:call w:commen w:dos+campo w:for w:imagin w:movil+| w:option+for w:presup+|
      w:quicks w:social w:solve w:step w:step+three w:|+avalia w:|+imagin w:|+recorr
  - weight: -0.43
    features: >
      w:diagno w:nosotr w:of+thi w:opinia+| w:refere+page w:setup w:thi+thing w:|+me w:|+turn
  - weight: -0.44
    features: >
      w:chat w:das w:de+uso w:fill+in w:in+my w:negoci w:neste+reposi w:plan+for w:queria+que
      w:region+| w:|+ordena
  - weight: -0.45
    features: >
      w:alone w:alone+| w:code+| w:daily w:deal+with w:draft w:feria w:for+import w:free+| w:gente
      w:keep+growin w:real+| w:writte w:|+stop
  - weight: -0.46
    features: >
      act:describe>other w:esse w:exit w:free w:mas+client w:other+is w:please w:rank w:requis
      w:review w:say+they w:trial+| w:|+rank
  - weight: -0.47
    features: >
      act:alter>requirements w:algo w:bigger w:bigger+compan w:bug w:do+what w:doc w:enviro w:goal
      w:histor w:hundre w:java w:lancam w:me+what w:out+from w:pro+| w:runtim w:tell+me w:threat
      w:threat+model w:|+can w:|+everyo w:|+threat
  - weight: -0.48
    features: >
      act:make>checks w:bring w:de+verdad w:loyalt w:pedido+| w:sectio w:to+config w:told w:verdad
      w:|+faz w:|+readme
  - weight: -0.49
    features: >
      act:write>requirements w:ayudam w:boceto w:can+do w:ejempl w:enough w:get+me w:guia+| w:instal
      w:intere w:item+| w:level+| w:licenc w:que+probar w:right+there w:|+ayudam w:|+manual
  - weight: -0.5
    features: >
      w:bring+in w:de+api w:entien+mejor w:estamo w:gimnas w:me w:propon w:raise w:sharin w:someon
      w:to+log w:usabil w:we+could w:we+use w:|+look w:|+propon w:|+raise
  - weight: -0.51
    features: >
      w:hardly w:instal+step w:isso w:para+movil w:readme w:|+compar w:|+hardly w:|+scope
  - weight: -0.52
    features: >
      w:adr w:como w:if+we w:invent w:planne w:uno+| w:you+d w:|+nunca
  - weight: -0.53
    features: >
      w:faq w:ll+do w:love w:podcas+player w:public w:purpos w:someth w:they w:|+respon
  - weight: -0.54
    features: >
      w:api w:better w:descri+old w:que+ya w:readme+is w:refund w:we+should w:write+up w:|+diagno
  - weight: -0.55
    features: >
      last:settle w:de+teste w:decisi w:defaul+| w:en+boton w:fun w:our w:text w:thing w:|+leave
  - weight: -0.56
    features: >
      w:fiscal w:idea+into w:in+1 w:much w:these w:what+could
  - weight: -0.57
    features: >
      field:machine_learning? w:este w:free+tier w:missin w:modulo w:plataf w:plataf+| w:si w:talk
      w:tier w:|+sugges
  - weight: -0.58
    features: >
      object:requirements w:engage w:epico w:how+should w:layout w:making w:razona w:should+we
      w:would+you w:|+revisa
  - weight: -0.59
    features: >
      w:dinhei w:reposi+| w:uno w:with+code
  - weight: -0.6
    features: >
      w:em+cada w:talk+me w:whethe
  - weight: -0.61
    features: >
      act:devise w:going+from w:semana+| w:summer+| w:|+before w:|+cuenta
  - weight: -0.62
    features: >
      w:dead w:react w:test+for w:up+how w:variab
  - weight: -0.63
    features: >
      w:are+we w:en+histor w:probar
  - weight: -0.64
    features: >
      act:ask>designs w:back w:chop w:doe+| w:it+more w:please+| w:pro w:saved+search w:sobre
      w:that+do w:what+| w:|+chop
  - weight: -0.65
    features: >
      act:devise>designs w:do+not w:only+| w:stare
  - weight: -0.66
    features: >
      w:cofoun w:confer w:mentio w:my+cofoun w:sugere
  - weight: -0.67
    features: >
      w:critiq w:tracke w:|+critiq
  - weight: -0.68
    features: >
      w:descar+|
  - weight: -0.69
    features: >
      last:compare w:for+our w:pequen+| w:that+into w:turn+my w:wishli w:|+como
  - weight: -0.7
    features: >
      act:mend>documents w:app+de w:build+nothin w:sketch w:which w:|+sketch
  - weight: -0.71
    features: >
      w:might w:plan w:que+gente w:verdad+|
  - weight: -0.72
    features: >
      w:wish
  - weight: -0.73
    features: >
      w:altern w:is+it w:|+get w:|+sound
  - weight: -0.74
    features: >
      w:mas w:plano+de w:|+do
  - weight: -0.75
    features: >
      w:|+solo
  - weight: -0.76
    features: >
      w:exampl w:pr+| w:storie
  - weight: -0.77
    features: >
      w:layout+| w:revisa w:|+here
  - weight: -0.78
    features: >
      w:agains w:still+call
  - weight: -0.79
    features: >
      w:opinia w:scheme w:studio w:|+read
  - weight: -0.8
    features: >
      w:us
  - weight: -0.81
    features: >
      w:deal w:guia w:mai w:more
  - weight: -0.82
    features: >
      w:here w:opinio
  - weight: -0.83
    features: >
      w:onde
  - weight: -0.84
    features: >
      w:i+ll w:missin+| w:what+are
  - weight: -0.85
    features: >
      w:goal+| w:habit+tracke w:review+of w:roteir w:rustdo w:|+wirefr
  - weight: -0.86
    features: >
      w:|+which
  - weight: -0.88
    features: >
      w:|+say
  - weight: -0.91
    features: >
      w:ejempl+de w:pide w:we
  - weight: -0.93
    features: >
      w:levant w:to+instal
  - weight: -0.94
    features: >
      act:devise>decisions w:d
  - weight: -0.96
    features: >
      field:documentation w:they+d
  - weight: -0.99
    features: >
      w:contri w:|+should
  - weight: -1.0
    features: >
      w:|+how
  - weight: -1.02
    features: >
      w:busine
  - weight: -1.03
    features: >
      w:em+histor
  - weight: -1.05
    features: >
      w:|+talk
  - weight: -1.06
    features: >
      w:se+que w:try
  - weight: -1.08
    features: >
      w:|+is w:|+propos
  - weight: -1.1
    features: >
      w:|+doe w:|+would
  - weight: -1.11
    features: >
      w:ai w:|+list
  - weight: -1.15
    features: >
      w:featur
  - weight: -1.17
    features: >
      act:ask
  - weight: -1.18
    features: >
      w:what
  - weight: -1.19
    features: >
      w:pr
  - weight: -1.21
    features: >
      manner:opinion manner:opinion? w:audit w:|+think
  - weight: -1.22
    features: >
      w:how
  - weight: -1.23
    features: >
      field:product_planning field:product_planning? w:md
  - weight: -1.24
    features: >
      w:ll w:manual w:what+should
  - weight: -1.26
    features: >
      w:going w:sectio+|
  - weight: -1.27
    features: >
      w:pequen
  - weight: -1.28
    features: >
      w:descri
  - weight: -1.3
    features: >
      w:propos
  - weight: -1.32
    features: >
      w:wirefr
  - weight: -1.35
    features: >
      w:idea
  - weight: -1.36
    features: >
      w:thi
  - weight: -1.45
    features: >
      act:describe>term
  - weight: -1.46
    features: >
      last:examine
  - weight: -1.59
    features: >
      field:documentation?
  - weight: -1.64
    features: >
      w:or
  - weight: -1.74
    features: >
      w:ou w:would
  - weight: -2.78
    features: >
      mood:question
