# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -1.07
bands:
  - weight: 2.22
    features: >
      mood:statement
  - weight: 1.86
    features: >
      w:|+could
  - weight: 1.7
    features: >
      w:|+implem
  - weight: 1.55
    features: >
      longer:6
  - weight: 1.36
    features: >
      last:make w:|+let
  - weight: 1.35
    features: >
      w:|+add
  - weight: 1.3
    features: >
      act:write>checks
  - weight: 1.21
    features: >
      w:page
  - weight: 1.13
    features: >
      field:documentation?
  - weight: 1.12
    features: >
      act:alter
  - weight: 1.11
    features: >
      act:alter>other
  - weight: 1.1
    features: >
      w:md
  - weight: 1.07
    features: >
      w:redise w:|+redise
  - weight: 1.04
    features: >
      w:print
  - weight: 1.03
    features: >
      object:documents
  - weight: 0.97
    features: >
      w:md+|
  - weight: 0.96
    features: >
      w:comman
  - weight: 0.93
    features: >
      act:make>documents w:when
  - weight: 0.91
    features: >
      act:make w:al w:|+docume
  - weight: 0.89
    features: >
      w:formul
  - weight: 0.85
    features: >
      last:ask w:config
  - weight: 0.83
    features: >
      w:tell
  - weight: 0.82
    features: >
      w:nao
  - weight: 0.8
    features: >
      w:fix w:say+1
  - weight: 0.79
    features: >
      w:cuando
  - weight: 0.78
    features: >
      w:change w:|+replac
  - weight: 0.76
    features: >
      w:downlo
  - weight: 0.75
    features: >
      last:prove w:endpoi w:|+fix
  - weight: 0.73
    features: >
      longer:12 w:in w:pin
  - weight: 0.72
    features: >
      w:no w:proper w:them
  - weight: 0.71
    features: >
      w:builde w:|+escolh
  - weight: 0.7
    features: >
      w:out+| w:|+cambia
  - weight: 0.69
    features: >
      w:batch w:encode w:encode+| w:medica w:|+move
  - weight: 0.68
    features: >
      last:mend w:fetch w:rota w:since
  - weight: 0.67
    features: >
      field:performance? w:zero
  - weight: 0.65
    features: >
      w:block w:every w:rememb
  - weight: 0.64
    features: >
      w:like+it w:round
  - weight: 0.63
    features: >
      field:performance w:contac w:loader w:perfil w:swap w:|+rememb
  - weight: 0.62
    features: >
      act:mend
  - weight: 0.61
    features: >
      manner:and_build_it manner:and_build_it? w:articl w:json+| w:with
  - weight: 0.6
    features: >
      w:anade w:|+anade
  - weight: 0.59
    features: >
      w:file w:muestr w:remove
  - weight: 0.58
    features: >
      w:qualqu
  - weight: 0.57
    features: >
      w:docume w:erase w:tag w:troca w:update
  - weight: 0.56
    features: >
      w:its w:quando w:replac w:|+ship
  - weight: 0.55
    features: >
      act:describe>documents act:prove act:write>documents w:add
  - weight: 0.54
    features: >
      field:distributed_work?
  - weight: 0.53
    features: >
      w:1 w:anexo w:belong+to w:doe w:is+there w:off w:openin w:twice
  - weight: 0.52
    features: >
      field:documentation w:dropdo w:later w:passwo w:privat w:redesi w:sem w:|+redesi w:|+swap
  - weight: 0.51
    features: >
      w:automa w:choose w:existi w:formul+| w:image w:lune
  - weight: 0.5
    features: >
      manner:tiny manner:tiny? w:entren w:what+change
  - weight: 0.49
    features: >
      w:can w:export w:fazer w:next+to w:straig+into
  - weight: 0.48
    features: >
      act:make>findings act:prove>other longer:20 w:admin w:alread w:change+| w:for+podcas w:poder
      w:total w:trip
  - weight: 0.47
    features: >
      w:10 w:addres w:conser w:follow w:how+to w:like+to w:proces w:refere
  - weight: 0.46
    features: >
      field:identity? w:adicio w:cookie w:down+| w:sideba w:test+for w:year w:|+adicio w:|+delive
      w:|+remove w:|+review
  - weight: 0.45
    features: >
      field:interfaces_between_programs? w:count+say w:deprec w:import w:like w:subcom w:today
      w:vista
  - weight: 0.44
    features: >
      w:corrig w:descri+existi w:do+servid w:goe+straig w:handle w:lint w:recupe w:rememb+me
      w:segund w:those w:token w:|+choose
  - weight: 0.43
    features: >
      act:examine>requirements field:privacy? field:programming manner:tiny+ w:cria w:first+|
      w:interc w:number w:tab w:|+corrig
  - weight: 0.42
    features: >
      act:write>other w:estao w:hook w:implem w:json w:load w:store w:todo
  - weight: 0.41
    features: >
      w:app+| w:bot w:defaul w:devolv w:entra+en w:go+throug w:markdo w:open w:parser w:patch w:post
      w:progre w:settin w:vece+|
  - weight: 0.4
    features: >
      field:credentials? last:alter w:contri w:counte w:script+de w:timeli w:|+cria
  - weight: 0.39
    features: >
      manner:fault+ w:agrega w:aparec w:circul+| w:comand w:everyt w:get+one w:linha w:somewh
      w:we+get w:window w:|+agrega w:|+ja w:|+user
  - weight: 0.38
    features: >
      w:conseg+fazer w:de+cada w:falta w:field w:integr w:logo w:na+pasta w:nao+e w:perfil+|
      w:premiu w:protec+| w:salta w:same w:so+| w:workin
  - weight: 0.37
    features: >
      field:distributed_work w:cualqu w:e+que w:last w:list w:page+| w:pelo
  - weight: 0.36
    features: >
      act:write w:as w:autoco w:help+articl w:helper w:instea+of w:inteir w:it+down w:lock w:melhor
      w:vacia w:vario w:|+create w:|+if w:|+tell w:|+troca
  - weight: 0.35
    features: >
      field:interfaces_between_programs object:checks w:acces w:endpoi+| w:it+up w:my+tablet
      w:numero w:server+| w:straig w:tablet w:webhoo w:xml
  - weight: 0.34
    features: >
      act:describe>decisions last:write w:actual+passwo w:arrast w:block+| w:escrib w:existi+archit
      w:guide w:holdin w:most w:panel w:refaz w:rule+| w:start w:stay w:step w:twice+| w:ux
      w:where+i w:with+test w:write+up w:|+refaz
  - weight: 0.33
    features: >
      act:alter>designs manner:upheaval manner:upheaval? w:adr+| w:aviso w:card w:confir w:create
      w:escolh w:first w:frozen w:if w:planif w:qualqu+coisa w:rebuil w:se+salta w:server w:switch
      w:true
  - weight: 0.32
    features: >
      act:make>checks manner:fault manner:fault? w:curren w:dos+vece w:passwo+in w:pasta w:rework
      w:short w:they+can w:typing w:|+autoco w:|+confir w:|+conver w:|+permit w:|+split
  - weight: 0.31
    features: >
      field:observability w:ano w:conseg w:e w:eval w:job w:kitche+| w:should+be w:solver
      w:with+link w:|+melhor
  - weight: 0.3
    features: >
      field:localisation? w:2+| w:blow w:blow+up w:delive w:full w:give+people w:id w:into+proper
      w:it+somewh w:machin w:make+it w:make+them w:maquin w:median w:no+way w:one w:out w:panel+|
      w:pix w:pone w:querem w:rehaz w:review+| w:reword w:size+one w:su w:tab+| w:table w:thumbn
      w:unlock w:viewer w:|+export w:|+rehaz w:|+reword w:|+rework w:|+with
  - weight: 0.29
    features: >
      act:devise>other w:config+| w:count w:disk w:fichei w:matrix w:nested w:output w:popup
      w:printa w:que+no w:que+solo w:s w:scrub w:still w:toda w:want+to w:what+it w:|+constr
  - weight: 0.28
    features: >
      field:credentials field:user_interfaces? w:antigo w:appoin w:before+| w:can+not w:docker w:has
      w:hopele w:hopele+| w:how+it w:line w:my+hand w:negati w:never w:one+of w:one+| w:out+my
      w:palavr w:re w:time w:time+| w:while w:|+querem w:|+rebuil w:|+right w:|+use
  - weight: 0.27
    features: >
      w:12 w:aceita w:behind w:circul w:each+time w:get w:horari w:minuto w:monore w:nobody+can
      w:que+nao w:quedo w:reader w:reword+them w:save w:send w:strip w:to+set w:verify w:warnin
      w:way w:who w:|+report w:|+switch
  - weight: 0.26
    features: >
      object:findings w:ao w:appear w:away+| w:buscad w:catego w:cola w:coloca w:csv w:cut+|
      w:de+todo w:entra w:flag w:it+out w:lab w:leak w:let+me w:limit w:make+that w:need+screen
      w:optimi w:own w:seria w:sideba+| w:streak w:sugges w:test w:them+so w:to+erase w:to+other
      w:togeth w:top w:trail w:view+where w:way+to w:|+can w:|+cover w:|+flow w:|+produc w:|+seria
  - weight: 0.25
    features: >
      w:aplica w:bar w:book w:can+see w:en w:exam w:fit+for w:memory w:mesa w:mi w:nombre w:page+on
      w:progre+| w:pulsar w:read+from w:redise+pantal w:return w:rodape w:s+me w:shoppi w:site
      w:store+| w:thi+releas w:title w:user w:veze w:vista+de w:what+s w:whole w:withou w:write
  - weight: 0.24
    features: >
      w:1+| w:arrast+| w:desde w:each w:everyw w:explic+en w:for+| w:http w:is w:nada w:new+| w:onto
      w:pantal w:pixel w:refres w:ship w:still+get w:tiny w:you w:|+aceita w:|+onto
  - weight: 0.23
    features: >
      w:accept+criter w:adapta w:ahora w:best w:camada w:cronom w:custom+s w:do+banco w:ebook
      w:else+s w:from+zero w:get+rid w:guia w:has+its w:hour w:in+app w:main w:pacote w:pagame
      w:parser+de w:postgr w:put+it w:requir+| w:rid w:rid+of w:roadma+md w:roda w:room w:segund+|
      w:tempo w:their+own w:toolti w:tudo w:us+off w:we+store w:what+they w:writin w:zero+|
      w:|+cuando w:|+enlace w:|+every w:|+log w:|+reader w:|+vamo
  - weight: 0.22
    features: >
      w:3 w:archit w:away w:by w:credit w:date w:delete w:escrev+teste w:front w:hoje w:ignora
      w:machin+| w:plano+| w:rather w:rather+than w:readme w:requir w:tipo+de w:up+to w:|+conser
      w:|+hay w:|+parent w:|+start w:|+update
  - weight: 0.21
    features: >
      w:99 w:could w:cut+it w:decide w:deja w:email+addres w:escrev w:flutte w:identi w:instea w:it
      w:its+curren w:let w:line+| w:list+| w:me+timeli w:messag+| w:migra w:minu w:mitad w:next+|
      w:out+to w:pane w:pix+| w:queue w:ruta w:table+| w:them+| w:timeli+to w:to+scrub w:up+in
      w:valor w:you+can w:|+actual w:|+defaul w:|+migra w:|+my w:|+priori w:|+typing
  - weight: 0.2
    features: >
      field:localisation w:al+pulsar w:badge+| w:callba w:carry w:con+su w:consol w:destin w:dotdot
      w:driven w:escrit w:extrac w:fake w:found w:goe w:in+roadma w:in+thi w:interf w:just+make
      w:melhor+| w:note w:note+in w:old w:one+more w:page+to w:permit w:phone w:que+lo w:random+|
      w:rename w:resend w:rest w:rule w:severa w:shared w:slider w:that+page w:they+ll w:thirty
      w:tira w:to+any w:to+them w:to+write w:versio w:write+some w:|+after w:|+build w:|+buscad
      w:|+entreg w:|+escrev w:|+escrib w:|+flag w:|+lock w:|+save w:|+tira w:|+verify w:|+we
  - weight: 0.19
    features: >
      w:12+| w:accide w:afford w:after w:anothe w:archit+md w:before+i w:by+accide w:can+still
      w:cartao w:cedilh w:coisa w:coment w:conta+| w:de+markdo w:duplic w:end w:five w:flutte+|
      w:for+everyo w:form+| w:from+us w:grafan w:grid w:move w:my+phone w:owner w:patien w:pon w:py
      w:que+atuali w:room+| w:s+no w:saldo w:salen w:sellin w:shippe w:so+i w:sort w:string w:sync
      w:that+happen w:tile w:use w:user+input w:variab w:veze+| w:write+test w:|+allow w:|+en
      w:|+junta w:|+plan w:|+pon w:|+stock
  - weight: 0.18
    features: >
      field:databases? field:identity field:machine_learning w:acepte w:apunta w:arquiv w:at
      w:author w:catch w:contri+al w:cupone w:depth w:differ+custom w:door+code w:error+| w:escrit+|
      w:failur w:favor w:fila+| w:finger w:from+acros w:hay w:how+releas w:instal w:is+not w:ja
      w:make+me w:median+| w:mejor+| w:nada+quando w:nao+acha w:nome w:none+| w:now w:one+short
      w:pagina w:pane+| w:para+as w:parar w:pasa w:pode w:por+mes w:primei+versao w:pueda w:que+faz
      w:questi w:ran w:record+| w:resear w:schedu w:se+queda w:select w:sign w:spec w:spellc
      w:swappe w:swappe+| w:tablet+| w:tela w:telefo w:test+covera w:that+say w:type+in w:ultimo
      w:unread w:vece w:visita w:|+audito w:|+need w:|+pin w:|+que w:|+share
  - weight: 0.17
    features: >
      act:alter>findings field:operations? w:abrir w:accept w:alongs w:big+step w:button w:carrit
      w:covera w:ctrl w:cursor w:date+| w:design+matrix w:edicio w:env w:everyw+| w:file+| w:find+it
      w:fit w:fixtur w:give+it w:guide+| w:hasta w:ignore w:inject w:input w:instan w:is+allowe
      w:it+first w:it+under w:nas w:newcom w:night+| w:pacote+de w:pin+| w:produc w:promet w:protec
      w:proxy w:random w:remove+| w:reset w:robo w:saved+| w:screen+where w:settin+page w:six
      w:submit w:swap+| w:termin w:throw w:ts w:visiti w:weathe w:when+i w:|+adapta w:|+automa
      w:|+downlo w:|+genera w:|+last w:|+model w:|+necesi w:|+now w:|+order w:|+pagina w:|+qualqu
      w:|+refact w:|+reorga w:|+search
  - weight: 0.16
    features: >
      field:outside_services field:search_engines field:search_engines? w:actual+| w:addres+|
      w:articl+on w:as+well w:at+99 w:backgr w:balanc w:belong w:card+in w:choosi w:color w:commit+|
      w:cookbo w:cookin w:covera+| w:de+| w:debe w:devuel w:drop w:feedba+| w:genera w:got w:hash
      w:home w:hotel w:id+| w:input+| w:just+say w:manten w:meant w:name w:overla w:parser+|
      w:passo+passo w:pdf w:permis w:photog w:pop w:por w:postgr+| w:protot w:reopen w:restar w:sabe
      w:saniti w:seller+| w:sensib w:sheet w:some+| w:step+at w:stop+that w:stored w:svg
      w:take+minute w:tambie w:tarda w:team w:thousa w:to+config w:to+see w:today+| w:turn+up
      w:upload w:vender w:visual w:wall+of w:whenev w:withou+checki w:|+anyone w:|+falta w:|+nao
      w:|+offer w:|+phone w:|+query w:|+spec
  - weight: 0.15
    features: >
      act:alter>checks act:mend>designs act:order act:prove>checks field:law field:law?
      field:operations+ field:programming? w:accoun+| w:actual w:allowe w:alphab w:ano+bisies
      w:arredo w:assume w:based w:bisies w:build w:clock w:comman+| w:connec w:consul+por w:contin
      w:da+lista w:editor w:facil+de w:favor+| w:flow+| w:foreve w:forwar w:gauge w:i+never
      w:identi+| w:if+i w:inclus w:incluy w:ingred w:it+again w:kitche w:leak+memory w:mentio
      w:moveme w:my+accoun w:necesi+que w:nome+do w:over+| w:page+that w:parame w:query w:quien
      w:recomm+| w:report+card w:row+| w:rs w:saem w:safari+| w:said w:sao w:score w:someti
      w:talk+to w:tarea w:teache+| w:test+| w:their w:throug+| w:to+for w:to+talk w:todo+sistem
      w:tre w:usable w:when+there w:worksp w:yester w:|+bring w:|+cookie w:|+follow w:|+hoje
      w:|+inform w:|+they
  - weight: 0.14
    features: >
      field:privacy field:testing field:testing+ field:testing? w:4 w:arrive+| w:badge w:cli
      w:compil w:consul w:cronom+| w:de+outra w:diagra w:diagra+| w:direcc w:direcc+de w:discon
      w:domain+| w:downlo+| w:enviro w:escolh+de w:exampl w:fed w:fed+by w:flesh w:flesh+out
      w:folder w:for+curren w:form w:frame w:green+| w:happil w:how+module w:imprim w:includ w:index
      w:instru w:it+s w:kanban w:key w:key+for w:kid w:length w:link w:meant+for w:mezcla
      w:mode+that w:newcom+| w:otro w:outro w:page+for w:parent w:paymen w:phone+| w:plugin w:post+|
      w:projet+| w:quai+dado w:quebra+quando w:quebra+| w:read+it w:redond w:reshap w:resolv+|
      w:roadma w:sozinh w:sozinh+| w:split w:studen w:suppor w:that+only w:timeou w:tipo w:unlock+|
      w:voiceo w:wire w:with+their w:wizard+for w:|+all w:|+archit w:|+cronom w:|+decide w:|+desde
      w:|+each w:|+flesh w:|+hold w:|+invita w:|+migrat w:|+next w:|+reques w:|+reshap w:|+screen
      w:|+write
  - weight: 0.13
    features: >
      act:describe manner:upheaval+ w:above w:activi w:activi+| w:add+test w:algum w:all+my w:animat
      w:antigo+| w:boot w:cada+versio w:caminh+| w:chart w:code w:code+with w:com+mil w:con w:contad
      w:cover w:crea w:creden w:de+relato w:desenh+| w:door w:episod w:equipo w:escrib+prueba
      w:failin w:feed w:figure w:fire w:fix+it w:follow+it w:freeze w:go+for w:gpl w:grande w:green
      w:head w:househ w:indent w:into+someth w:job+| w:keep+both w:kick w:meal w:media w:menu
      w:merge w:mete w:minute+| w:mock w:mqtt w:nan w:networ w:no+color w:not w:numero+de w:open+|
      w:outlin w:outra w:picker w:pictur w:pista w:podcas w:posted w:propri w:pueden w:quiz w:revisi
      w:shuffl w:sistem w:someth+about w:spinne w:stop+one w:than+one w:throug+them w:to+back
      w:to+downlo w:to+new w:town w:typed w:url w:use+someth w:want w:worker w:year+| w:|+aplica
      w:|+correc w:|+crea w:|+feed w:|+figure w:|+integr w:|+live w:|+logo w:|+mentio w:|+mete
      w:|+outlin w:|+publis w:|+refres w:|+resear w:|+resend w:|+rodape w:|+servid w:|+shuffl
      w:|+spinne w:|+wire
  - weight: 0.12
    features: >
      act:alter>decisions field:dependencies? field:payments+ w:16 w:60 w:abre w:accide+| w:accoun
      w:acerta w:acros+page w:allow w:allowe+to w:appear+for w:attach w:aula w:aunque w:banner
      w:behind+| w:blog w:book+| w:bump w:cadast w:caller w:cambia w:cart w:checke w:checki w:close
      w:cola+de w:compar+table w:contri+| w:contro w:conver w:coorde w:copie w:corrid+|
      w:custom+want w:dale w:data+| w:de+2 w:de+compar w:de+conexi w:deberi+poder w:defaul+to
      w:deploy w:deslig w:do+formul w:do+frete w:doe+not w:dot w:draggi w:escrib+en w:estari
      w:even+though w:existe+| w:februa w:filter w:for+later w:format w:frete w:funcio+sin w:get+you
      w:give+them w:global w:goe+out w:gradle w:grado w:grafic w:head+| w:header w:how+i w:i+give
      w:icon+is w:implem+| w:includ+it w:interf+| w:justo w:kotlin w:lay w:like+| w:llegan
      w:local+disk w:loja w:look+like w:maquin+| w:medico w:meta w:mezcla+| w:monthl w:my+head
      w:need+| w:on+badge w:on+open w:otro+| w:out+as w:out+how w:owner+| w:pay w:pie w:plu w:plural
      w:popup+appear w:projet w:proyec w:race w:recomm w:refill w:restor w:rodar w:role w:s3
      w:saving w:servic w:sesion w:set+it w:side+| w:sign+up w:sorted w:spec+| w:task w:that+we
      w:themse w:token+| w:tra w:traili w:tv w:user+keep w:websit w:what+thi w:white w:with+one
      w:|+al w:|+bot w:|+bump w:|+custom w:|+dale w:|+everyt w:|+fed w:|+lay w:|+merge w:|+patch
      w:|+put w:|+short w:|+since w:|+tenant w:|+weekly w:|+you
  - weight: 0.11
    features: >
      w:0 w:00 w:17 w:2022 w:2022+| w:404 w:accent w:added w:ajusta w:almace w:area+| w:artist
      w:at+end w:attach+pdf w:backup w:be+able w:below w:build+it w:busca+nao w:button+| w:calcul
      w:calcul+de w:carrit+| w:channe w:check w:cookbo+of w:copy w:cortad w:criter+for w:daemon
      w:data w:desenh w:digest w:direct w:during w:each+role w:edit w:ejempl w:empres w:entrar+|
      w:exampl+| w:expect+in w:feedba w:field+| w:final w:for+choosi w:for+shared w:for+teache
      w:format+de w:from w:have+severa w:implem+it w:in+page w:in+to w:indepe w:inheri w:intern
      w:into+separa w:is+wall w:it+was w:it+| w:jest w:lay+out w:linea w:link+| w:mail w:mes+|
      w:monday w:navega w:new+owner w:not+see w:novo w:oculta w:of+common w:on w:out+into w:output+|
      w:pantal+para w:passe w:past w:person w:pin+down w:plain w:possib w:proxim w:que+implic w:quem
      w:rate w:reader+| w:readme+| w:recipe+for w:recipe+| w:releas+| w:rerun w:ruim w:schedu+|
      w:screen+for w:search+sugges w:sense w:sh w:shard w:simpli w:snap w:stat w:still+open
      w:tabla+| w:tag+| w:team+| w:tell+them w:tenant w:tick w:to+seller w:to+stop w:toolba w:turned
      w:ultima w:unit w:unit+test w:until w:up+after w:up+at w:vamo+abrir w:we+need w:webp w:whiche
      w:will+not w:with+no w:zsh w:|+ajusta w:|+coloca w:|+deja w:|+delete w:|+inclui w:|+not
      w:|+path w:|+redo w:|+separa w:|+shard w:|+simpli w:|+websoc
  - weight: 0.1
    features: >
      act:examine>other act:make>designs act:mend>documents act:mend>other act:settle>documents
      field:databases field:mobile? field:payments? field:user_interfaces+ w:a w:able w:able+to
      w:after+i w:agent w:alguie+se w:aplica+| w:app+just w:assina w:at+my w:baixo w:baixo+| w:baja
      w:blanco w:bottom+bar w:box w:can+open w:can+pull w:can+tell w:casino w:cero+| w:checki+anythi
      w:clas w:clave w:cobert+do w:com w:conser+| w:convit w:copyri w:copyri+year w:cubrel
      w:cuenta+de w:decode w:descob+que w:disagr+about w:discon+| w:dispos w:domain w:dot+| w:elegir
      w:en+blanco w:entrar w:errata w:every+revisi w:extern w:far w:fetche w:ficou w:figure+out
      w:for+people w:foreve+| w:freela w:german w:hardco w:hr w:http+| w:hypoth w:inform w:inteir+|
      w:intern+can w:interv w:into+troubl w:is+admin w:issue w:it+is w:it+only w:keep+every w:langua
      w:langua+| w:linha+| w:longer w:loop w:mainte w:make+sense w:map w:market+where w:matche
      w:mentio+in w:motiva w:need+printa w:ni w:no+longer w:not+read w:note+for w:of+their w:only+by
      w:open+it w:operat w:outro+| w:para+api w:para+baixo w:para+calcul w:passke w:pasted
      w:people+keep w:por+correo w:positi w:previo w:princi w:produc+review w:provin w:proxy+|
      w:pupil w:que+client w:receta w:refact w:reject w:replie w:replie+| w:repo w:revisi+of
      w:rodar+em w:runnin w:s+messag w:save+| w:send+it w:sensib+first w:sensib+| w:sent w:sessao
      w:shoppi+list w:should+just w:show+me w:show+title w:sidewa w:signed w:somewh+sensib w:sql
      w:stall+at w:system w:table+in w:tal w:tal+cual w:tem w:than w:they+should w:thrott w:to+it
      w:to+run w:to+what w:total+| w:treino w:trimme w:troubl+page w:unders w:unders+what w:ven
      w:verify+it w:versio+of w:video w:vier w:visive w:wall w:were w:write+that w:|+ahora
      w:|+checko w:|+cubrel w:|+descue w:|+dropdo w:|+hook w:|+intern w:|+mock w:|+nothin w:|+progra
      w:|+requir w:|+restru w:|+scroll w:|+stand w:|+whatev w:|+whoeve
  - weight: 0.09
    features: >
      manner:wish manner:wish? w:000 w:40 w:ajuste w:album w:apunta+en w:arm64 w:arquiv+tempor
      w:as+differ w:asking+how w:atrasa w:backup+| w:baixa w:been w:binari w:bloque w:bought w:br
      w:build+to w:bulk w:caduqu w:callin w:can+read w:can+run w:carpet w:carreg w:certif
      w:chart+has w:choose+| w:clippy w:co w:code+come w:color+| w:colour w:colour+| w:coming+back
      w:commit w:compos w:constr w:constr+| w:contad+de w:dato+| w:de+impres w:debug w:despue
      w:differ+| w:direct+| w:dist w:doc+| w:dos w:dos+person w:drift w:dueno w:en+markdo
      w:encryp+stored w:encuen w:enlace+magico w:entiti w:espera w:everyo+s w:examen w:export+to
      w:fish w:fish+comple w:fix+typo w:for+same w:forget w:foto w:glob w:greet w:guarda+histor
      w:guest w:half w:handin w:harden w:hook+for w:hoster w:if+you w:img w:imposs w:in+plain
      w:in+scope w:inbox w:instal+sh w:is+down w:is+free w:it+should w:jumper w:justif w:keep+playin
      w:keyboa w:kit w:later+| w:librar+would w:ligado w:line+on w:loaded w:low w:magico w:many
      w:mark w:mas+| w:match w:me+every w:memory+until w:mes w:mira w:mode+for w:modo w:module
      w:monoli+| w:name+is w:navega+| w:new+contri w:no+idea w:non w:nos+convie w:nota+del w:note+by
      w:numa w:number+| w:oculta+| w:of+my w:of+text w:ofx w:on+any w:on+both w:on+my w:on+to
      w:one+big w:otra+| w:our+xml w:path+| w:percen w:peso w:planne+pick w:privat+| w:proyec+|
      w:pytest w:que+librer w:quicks w:referr w:reinte w:render w:rs+| w:s+| w:sale+en w:same+thing
      w:say+she w:screen w:script w:se+guarda w:seguin w:self+hoster w:servid w:seu w:share+dialog
      w:she w:show+up w:showin w:signin w:siguen w:sirvan w:someth+that w:stagin w:start+on
      w:stay+on w:storef w:string+| w:stripe w:suppor+| w:table+to w:tela+de w:text+| w:these+day
      w:thing+that w:tiene w:tienen+que w:titulo w:to+kick w:to+read w:to+regist w:to+say w:to+top
      w:trabaj w:trocad w:type w:until+box w:usable+with w:user+guide w:v2 w:vea w:visito
      w:volunt+need w:wait w:want+their w:webdav w:weeken w:weeken+| w:welcom w:what+people
      w:when+my w:whoeve w:work+out w:yester+s w:yet w:|+big w:|+button w:|+carry w:|+hash
      w:|+inject w:|+justif w:|+keepin w:|+modulo w:|+pause w:|+profes w:|+rename w:|+robo w:|+self
      w:|+server w:|+snapsh w:|+sus w:|+token w:|+toolti w:|+workfl
  - weight: 0.08
    features: >
      act:settle>checks field:analytics field:analytics? field:payments field:system_structure
      manner:sweeping+ manner:wish+ w:1+2 w:6 w:aba+de w:accent+| w:accesi w:acha w:acopla
      w:all+other w:analyt w:anyone+who w:ao+mesmo w:aparec+como w:aparec+no w:aplica+en w:arrive
      w:articl+| w:avalia+acopla w:bar+| w:cada+vez w:call+| w:came w:can+use w:chave w:check+in
      w:cobro w:coming w:como+| w:congel w:contai w:cor w:corrig+| w:cover+it w:cup w:cup+into
      w:cup+| w:cut+off w:da+para w:de+al w:de+baja w:de+gasto w:decemb w:decode+| w:dejalo w:delay
      w:descri+each w:descue w:design+screen w:dictio w:digita w:do w:do+for w:do+manual w:down+how
      w:dropdo+| w:durati w:editin w:egg w:end+up w:endere w:engine w:escape w:escrib+test w:exist+|
      w:export+| w:faltam+teste w:family w:fechar+| w:filtro w:firefo w:five+star w:fixa w:for+right
      w:four+copie w:fuga w:fuga+de w:giro w:give+me w:grande+| w:guarda+| w:halvin w:halvin+recipe
      w:hang w:have+that w:hay+fuga w:health w:hidden w:horari+| w:hoy w:i+forget w:i+get w:image+|
      w:implic w:in+doc w:in+instal w:in+our w:in+search w:instru+| w:into+one w:introd w:is+|
      w:just+fix w:large w:leftov w:leitur+| w:listin w:llegue w:locall w:locall+| w:lower w:lune+|
      w:marcar w:markdo+| w:matriz w:mesmo+tempo w:method w:meu w:minuto+| w:mira+que w:mismo
      w:move+it w:networ+| w:ningue w:no+tiene w:nombre+del w:novo+| w:on+what w:only w:opcao
      w:opened w:orderi w:orderi+| w:page+so w:para+lista w:para+quem w:paso w:people+who w:permis+|
      w:por+sms w:pres w:presen w:presup+| w:primer w:puedan w:que+aviso w:quem+foi w:queue+depth
      w:quoted w:rail w:recipe+turn w:record w:releas w:replay w:reserv+| w:restab w:restar+|
      w:resume w:rethin w:rompe w:row w:schema+| w:scope+| w:search+find w:sectio w:served
      w:she+could w:should+includ w:should+keep w:show+nan w:shown w:sistem+| w:size w:slug w:src
      w:stall w:stream w:su+cuenta w:sube w:svelte+| w:tecla w:telefo+de w:they+do w:thread
      w:three+plan w:throug w:throw+when w:to+anothe w:to+change w:to+my w:to+use w:tree w:troubl
      w:tudo+| w:ultima+actual w:up+by w:up+how w:vote w:vuelva w:wait+| w:week w:week+off w:weight
      w:who+know w:wiki w:worked w:wrap w:xml+import w:zip w:zsh+| w:|+aluno w:|+arabic w:|+dejalo
      w:|+docker w:|+duplic w:|+everyw w:|+expose w:|+faltam w:|+forwar w:|+halvin w:|+introd
      w:|+kill w:|+leave w:|+mail w:|+mira w:|+passa w:|+player w:|+reopen w:|+rethin w:|+slug
      w:|+someth w:|+sube w:|+tecla w:|+vista w:|+voiceo
  - weight: 0.07
    features: >
      field:mobile+ field:system_structure+ field:system_structure? last:describe manner:unknowns
      manner:unknowns? w:00+| w:3d w:3d+| w:7 w:agenda w:all+night w:altern+| w:ambien w:ante+que
      w:are+four w:area w:argume w:around w:as+adr w:automa+| w:back+after w:bad w:billin w:by+side
      w:carry+on w:casa+| w:case+| w:certai w:charac w:charge+custom w:classe w:clave+| w:clinic
      w:column w:coluna w:como+texto w:compro+de w:con+codigo w:copia+| w:copiar w:copie+of
      w:correc+it w:correo+de w:counte+as w:crashe w:crea+pantal w:creati w:cree w:cree+| w:criar
      w:cual w:cuando+se w:date+with w:day+they w:de+horari w:de+leer w:de+lo w:de+mi w:de+outro
      w:decent w:decide+how w:decoup w:delive+addres w:depend+| w:deposi w:deslig+| w:device
      w:dialog w:do+modulo w:doc w:edit+| w:en+mapa w:end+of w:entrie w:env+var w:enviad
      w:esta+abando w:estar w:every+time w:everyo+else w:everyt+| w:expens w:fail w:filter+by
      w:first+versio w:fix+| w:flip w:folder+| w:for+free w:for+just w:for+recurr w:for+that
      w:format+| w:from+math w:gate w:gate+| w:genera+| w:good w:google w:hambur w:has+wrong
      w:helper+return w:home+tab w:i+keep w:i+want w:if+so w:import+from w:import+| w:in+its
      w:includ+| w:into+three w:ipad w:it+can w:key+in w:kotlin+| w:landlo w:last+week w:lay+it
      w:lector w:leitur w:ligado+| w:linea+del w:list+on w:lo+minimo w:loggin w:login w:mail+|
      w:mas+de w:math w:math+random w:meetin w:mensaj w:mil w:millon w:millon+de w:mirror w:monito
      w:moved w:mutati w:my+delive w:my+whole w:natura w:necesi w:new+user w:night w:no+reason
      w:nothin+check w:notifi w:object w:of+1 w:office w:on+with w:order+table w:other+websit
      w:our+own w:outra+pessoa w:pacien w:para+que w:part+| w:parte w:partit w:passke+| w:path
      w:people+throug w:people+use w:people+what w:photo w:picked w:pictur+| w:pixel+| w:placa w:png
      w:podcas+| w:por+evento w:portal w:possib+| w:presup w:princi+| w:privad w:proban w:proof
      w:proper+| w:propia w:pull w:que+eu w:que+ja w:quem+usa w:reconn w:record+it w:recycl w:red
      w:redo w:rellen w:renomb w:reorde w:replac+| w:report+builde w:reset+email w:rest+|
      w:right+now w:route w:s+still w:salen+en w:search+my w:segfau w:send+| w:short+| w:should+only
      w:side+by w:since+last w:sixty w:skip w:so+para w:so+they w:soma w:some+other w:some+sort
      w:sort+it w:star+rating w:statu+is w:stretc w:su+propia w:sub w:suban w:surnam w:tamper
      w:tangle w:tell+people w:tem+que w:texto+| w:that+work w:thi+projec w:though+it w:to+match
      w:todavi w:token+are w:token+for w:torren w:trust w:turn+out w:twilio w:unchan w:unchan+|
      w:unknow w:uno+con w:uns w:unused w:up+when w:up+with w:url+for w:use+withou w:user+do w:vai
      w:var w:ve w:video+| w:visiti+some w:waitin w:warnin+| w:weekly w:wheel w:when+they w:who+s
      w:wipe w:wire+it w:with+screen w:with+someth w:yaml w:you+are w:you+re w:|+alguie w:|+androi
      w:|+app w:|+baixa w:|+botao w:|+calend w:|+da w:|+decoup w:|+desenh w:|+deslig w:|+durati
      w:|+editar w:|+freela w:|+got w:|+grafic w:|+handle w:|+helper w:|+kid w:|+media w:|+mostra
      w:|+muda w:|+muestr w:|+nightl w:|+ningue w:|+nobody w:|+open w:|+over w:|+port w:|+privat
      w:|+renomb w:|+schedu w:|+segfau w:|+send w:|+some w:|+speed w:|+suite w:|+survey w:|+tempor
      w:|+two w:|+versio
  - weight: 0.06
    features: >
      field:credentials+ field:identity+ w:1+1 w:1+4 w:30 w:airflo w:anidad w:anidad+|
      w:antigo+contin w:anythi w:apagar w:app+decide w:arabic w:as+foto w:as+nota w:as+they w:atuali
      w:ayuda w:backwa w:backwa+| w:baja+| w:be+nice w:being w:bien w:borrow w:both+set w:both+side
      w:both+| w:bottom w:build+me w:by+| w:c w:cada+clinic w:caixa w:call+in w:came+from w:caminh
      w:campo w:campo+de w:cashie w:centre w:clara w:clara+| w:clase w:clock+change w:codigo+por
      w:como+restau w:compil+| w:compra+| w:concer w:config+in w:contar w:conten w:copia
      w:core+import w:corrig+errata w:could+use w:cual+| w:cuando+hay w:curl w:d+like w:da w:dag
      w:day w:de+ajuste w:de+espera w:de+novo w:de+progre w:de+vez w:define+que w:deixa w:dentro
      w:descri+old w:design+it w:digit w:disagr w:do+menu w:en+cada w:enlace w:escala w:estati
      w:everyb w:examen+de w:exist w:expect w:expens+| w:expose w:factur w:factur+| w:faq w:favico
      w:favori w:fica w:foi w:footer w:for+me w:for+year w:foto+dos w:fotogr w:fotogr+| w:found+|
      w:friday w:friday+| w:gem w:get+good w:girar w:global+single w:graphq w:greyed w:greyed+out
      w:hand+| w:headph w:histor+tab w:hittin+send w:inicia w:ins w:into+its w:is+none w:is+shown
      w:it+all w:it+ought w:it+use w:it+with w:it+work w:iten w:janela w:juego w:lector+de w:legend
      w:limiti w:link+do w:listad w:listad+de w:livre w:lo+antigu w:manage w:manage+| w:manual
      w:march w:member w:mi+cuenta w:mientr w:missin+from w:mode w:modelo+| w:modo+oscuro w:monday+|
      w:monoli w:my+journa w:n w:nadie+encuen w:name+| w:narrow w:near w:need+full w:never+be
      w:ningue+sabe w:no+compro w:no+distin w:no+nome w:nombre+de w:not+start w:nota+| w:nothin+stop
      w:nuevo w:null w:off+by w:on+our w:one+shared w:only+me w:or+how w:orient w:oscuro
      w:our+contac w:our+librar w:out+which w:out+why w:packet w:palett w:parcei w:partir w:party
      w:paso+para w:paso+paso w:passin w:passwo+| w:paused w:paused+| w:pedir w:pela w:permit+export
      w:perten w:pharma w:picked+up w:picker+| w:pickin w:pierde w:pista+| w:plain+langua w:pointe
      w:ponla w:preset w:preset+| w:pressi w:pricin w:primei w:proble w:proble+| w:py+| w:quai
      w:quanti w:que+abre w:quicks+is w:rate+limit w:rate+limiti w:raton w:read+only w:realis
      w:red+| w:regist+their w:rehaz+pantal w:releas+note w:reliab w:reliab+| w:report+out
      w:reques+for w:resolv w:respec w:retrie w:retry w:reward w:routin w:sabien w:saida w:salvo+|
      w:say+invali w:say+why w:script+| w:search+api w:see+| w:send+code w:sequen+| w:serve
      w:server+must w:sessao+de w:single+| w:sit w:snapsh w:so+it w:somem w:someon+s w:song w:sortin
      w:spacin w:stream+| w:suppli w:sustit w:ta w:tabla w:taking w:tempo+de w:tempo+| w:that+expire
      w:them+for w:thread+into w:throug+gate w:tidy w:timer w:to+each w:to+hook w:to+postgr w:top+of
      w:transf+betwee w:tree+| w:ts+| w:tv+| w:up+again w:up+as w:use+| w:v1 w:wander w:wareho+|
      w:way+for w:what+i w:wind w:wizard w:workfl w:workin+| w:would+be w:wrappe w:you+| w:z w:zoom
      w:|+accept w:|+appoin w:|+cashie w:|+chart w:|+column w:|+comand w:|+core w:|+cpf w:|+descob
      w:|+encryp w:|+encuen w:|+file w:|+for w:|+histor w:|+inheri w:|+instal w:|+keyboa w:|+librer
      w:|+long w:|+modelo w:|+page w:|+passin w:|+ponla w:|+public w:|+quien w:|+readme w:|+reorde
      w:|+respec w:|+resume w:|+revoke w:|+statu w:|+substi w:|+suppor w:|+task w:|+thrott w:|+tidy
      w:|+tool w:|+trial w:|+untang w:|+viewer w:|+wind w:|+yet
  - weight: 0.05
    features: >
      act:mend>checks field:databases+ field:embedded_systems+ w:24 w:4+0 w:aba w:about+one w:acabam
      w:aconte w:ago w:ago+still w:album+| w:along+with w:amigo w:anonym w:anybod+can
      w:aparec+inteir w:apart w:app+talk w:are+just w:are+stored w:arm64+archit w:as+custom w:as+its
      w:asking w:asking+| w:assert+| w:at+which w:aviso+de w:aws w:basket w:behalf w:bloque+|
      w:board+usable w:body w:borra w:brief w:budget+| w:build+screen w:built w:busca+|
      w:buyer+money w:by+red w:cambio w:can+change w:can+never w:can+only w:cart+| w:case+sensit
      w:catalo w:catalo+| w:catch+up w:centra w:choose+one w:chunk w:clase+docume w:cli+| w:clicki
      w:code+block w:codeba+from w:come+out w:como+signo w:consen w:consta w:contro+| w:could+read
      w:counti w:covera+for w:crate w:cria+tela w:csv+| w:curl+| w:custom+upload w:dark w:dark+theme
      w:databa+| w:dbt w:de+carreg w:de+iten w:de+otra w:de+produt w:debe+tener w:delete+|
      w:depend+inject w:design+token w:deveri w:dice w:die w:discor w:distin+| w:do+client
      w:do+editor w:doorbe w:dua+veze w:dump w:each+run w:earlie w:editio w:effect w:ejempl+de
      w:elige w:else+is w:em+servic w:emit w:employ w:en+calend w:en+campo w:en+json w:en+lector
      w:en+navega w:en+su w:en+titulo w:enemie w:entera w:enviro+| w:eviden w:exif w:exit w:expire
      w:explai+in w:extrat w:facil w:false w:fan w:feed+reader w:ficam w:find+export w:flatte
      w:for+arm64 w:for+managi w:for+remapp w:foto+de w:from+any w:from+web w:front+door
      w:gps+positi w:gpx w:guesse w:guest+s w:guia+de w:gzip w:hammer w:hammer+api w:handov
      w:has+been w:have+to w:hit w:hold+buyer w:hora w:hoster+need w:hour+off w:hour+| w:http+client
      w:i+close w:i+m w:i+only w:i+open w:ids w:in+each w:in+projec w:in+user w:inclui+| w:inteir+em
      w:into+order w:invita+| w:ipad+| w:is+2 w:is+empty w:is+ignore w:is+on w:is+one w:is+wrong
      w:it+as w:junta w:keepin w:leadin w:leadin+zero w:let+custom w:let+you w:librer+para w:limita
      w:limite+| w:list+it w:list+of w:lleval w:long+| w:loop+| w:loud w:m w:make+kanban w:malfor
      w:managi w:march+| w:mayore w:mayore+no w:me+same w:mensag w:merge+two w:micros w:micros+|
      w:mid w:migra+para w:minute w:mistur w:mistyp w:mobile w:mod w:modern w:money+until
      w:monore+com w:move+to w:move+us w:mucho w:mush w:my+ex w:my+pi w:na w:nan+when w:nem w:nest
      w:nightl+batch w:nobody+find w:noite w:nomina+de w:non+techni w:not+tell w:nuevo+|
      w:num+monore w:num+servic w:number+at w:numero+en w:object+| w:of+docume w:of+order w:offer
      w:offlin+| w:on+disk w:on+is w:on+workin w:once w:once+| w:one+i w:one+or w:one+slot
      w:only+want w:ontem w:orient+| w:otra w:over w:overwr w:packag+is w:page+in w:page+where
      w:pagina+para w:paid w:painel w:pantal+| w:para+client w:para+de w:pasar+| w:passo+para
      w:pause w:pdf+| w:people+with w:pestan w:phone+number w:pickle+load w:plan+compar w:player+are
      w:poe w:point+at w:pool w:post+to w:prd+for w:primer+| w:prs w:puede+hacer w:q w:que+adivin
      w:que+le w:que+paso w:querer w:quital w:quitar w:rara w:reacha w:recarg w:redese w:redond+|
      w:refere+from w:remapp w:remove+dead w:reorga+| w:repeti w:reposi+num w:requis+de w:reserv
      w:respon+to w:restau+backup w:revoke+api w:rework+that w:rewrit+it w:right+to w:run+of
      w:runboo w:runboo+for w:s+stored w:sabe+por w:safari w:sai w:saida+| w:sala w:salary
      w:scope+it w:scramb w:scrape w:se+vea w:search w:search+engine w:securi+camera w:segfau+on
      w:sensit+| w:sensor w:servic+centra w:servic+de w:sessio+timer w:share w:shop+s w:shoppe
      w:shortc w:should+get w:should+nest w:shown+only w:shut w:signed+in w:signo w:signo+raro
      w:silenc w:sitema w:smalle w:so w:sold w:some+of w:some+people w:someon+to w:somewh+to w:son
      w:spend w:split+monoli w:start+with w:statu w:stay+in w:stdin w:stdin+| w:stock w:stop+|
      w:strang w:subtit w:suma w:tarjet w:tax w:te w:telefo+| w:ten+| w:tener+su w:test+that
      w:that+out w:their+first w:their+gps w:they+arrive w:three+step w:three+| w:throug+wall
      w:tighte w:titulo+de w:to w:to+field w:to+mush w:to+start w:toca w:token+do w:token+in w:toml
      w:traceb w:track w:track+| w:tre+vece w:turn+it w:turn+thi w:turnin w:una w:used w:userna
      w:valida+| w:variav w:ventan w:vez+de w:vez+que w:viewed w:vizinh w:vouche w:walled
      w:walled+off w:we+call w:we+do w:we+pay w:webhoo+| w:websoc w:well+as w:what+else w:what+would
      w:when+list w:when+you w:with+code w:wrappe+| w:year+of w:zoom+para w:|+acabam w:|+acerta
      w:|+admin w:|+atuali w:|+cli w:|+clicki w:|+colour w:|+contro w:|+curren w:|+debug w:|+editor
      w:|+elige w:|+enemie w:|+even w:|+filter w:|+hasta w:|+have w:|+health w:|+into w:|+invite
      w:|+lleval w:|+manual w:|+mas w:|+modern w:|+on w:|+pantal w:|+pedido w:|+poe w:|+pueda
      w:|+quital w:|+re w:|+releas w:|+rent w:|+reserv w:|+settin w:|+shop w:|+site w:|+somewh
      w:|+staff w:|+templa w:|+test w:|+thing w:|+tighte w:|+visiti
  - weight: 0.04
    features: >
      act:make>other act:make>requirements act:mend>requirements field:interfaces_between_programs+
      field:privacy+ manner:settled manner:settled? w:100 w:140 w:16+| w:40+000 w:404+| w:95
      w:acesso w:action w:adapte w:adapte+| w:add+some w:adivin w:after+pastin w:agora w:all+twelve
      w:all+way w:along w:alumno w:aluno w:ante+de w:antigu w:anyone+with w:apaga w:api+with
      w:arabic+reader w:around+| w:arquit w:arquiv+do w:as+button w:assert w:assign w:async w:at+3
      w:at+once w:audio w:aware w:aware+call w:backof w:bad+| w:bank w:basket+| w:bat w:becaus+we
      w:beginn w:behalf+| w:bienve w:billio w:blob w:blocke w:blurry w:break+thi w:browse+|
      w:build+from w:bundle w:by+editin w:cache w:cada+franqu w:cadena w:cadena+de w:caja w:callba+|
      w:camera w:can+refund w:can+try w:can+| w:card+number w:caught w:cdn w:cem w:centra+|
      w:change+my w:chart+| w:check+| w:choke w:choke+on w:clas+| w:clean w:clock+| w:clone
      w:clone+| w:close+tab w:closed+| w:closin w:code+on w:column+in w:come+in w:comma w:commun
      w:compar+two w:comple+en w:con+ejempl w:conexi w:consol+| w:conver+codeba w:coordi w:copie+|
      w:core+| w:correo+| w:cpf+dos w:crate+| w:cubre w:cursor+| w:custom+to w:custom+twice
      w:dado+de w:databa w:datase w:de+aceite w:de+api w:de+bienve w:de+digita w:de+fila w:de+grafic
      w:de+ler w:de+meno w:de+que w:de+tela w:decima w:decima+| w:del+pie w:delete+unused
      w:dentro+da w:deploy+| w:descri+how w:design+| w:despue+| w:disabl w:disabl+after w:disk+|
      w:dni w:do+fuso w:do+rodape w:docume+clone w:dollar w:domini w:domini+| w:donde+dueno w:dua
      w:durati+| w:each+with w:easier w:easier+to w:editen w:elija w:elija+que w:em+csv w:em+modulo
      w:emaili w:empiez w:en+mi w:en+regist w:enable w:encodi w:encryp w:engine+so w:enlace+del
      w:erro+de w:error w:error+de w:esta+indo w:estour w:evalua w:evalua+| w:even+when w:evento
      w:every+keystr w:everyo+just w:eviden+| w:exactl w:exactl+one w:execuc w:expira
      w:export+button w:extend w:extens w:fake+clock w:falha w:fall w:false+| w:fase+| w:favico+404
      w:find+nothin w:firing w:flicke w:flight w:float w:flood w:for+missin w:frame+rate w:franqu
      w:free+accoun w:from+one w:from+second w:from+there w:from+url w:funcao w:fuso w:fuso+horari
      w:game+is w:garant w:garant+que w:gera w:get+in w:get+them w:good+| w:grafic+de w:grafic+|
      w:haga w:has+finish w:have+it w:have+no w:header+| w:help w:high w:hold w:hook+it w:hostna
      w:hostna+| w:huge w:id+in w:idle w:ignore+case w:in+cart w:in+new w:in+one w:in+spread
      w:in+throug w:indepe+| w:index+| w:indo w:ingest w:integr+test w:integr+| w:intern+| w:is+back
      w:is+reacha w:is+set w:is+still w:it+possib w:it+right w:it+so w:itself w:itself+| w:junta+as
      w:just+add w:keystr w:keystr+| w:know+what w:knowin w:lento w:let+people w:letra w:letter
      w:letter+| w:libro w:libro+puede w:limit+| w:linter w:live+update w:loan w:log+how w:long+line
      w:look+blurry w:lookup w:mailbo w:mal w:manual+| w:map+| w:markdo+render w:meanin w:mejora
      w:member+s w:memory+leak w:mergin w:mergin+two w:meu+app w:mi+correo w:minimu w:mongo w:mouse
      w:mouse+| w:moved+betwee w:much+that w:multip w:my+machin w:need w:negati+| w:ni+se w:nivel
      w:no+hay w:no+menu w:no+sabe w:node+16 w:not+be w:notifi+centre w:oculto w:of+render w:off+for
      w:off+from w:ok+| w:on+for w:on+order w:on+window w:one+instal w:only+what w:our+aws
      w:our+instal w:our+markdo w:out+with w:overfl w:pacien+| w:pantal+donde w:para+postgr
      w:partne+| w:passo w:pastin w:paypal w:pedind w:pela+api w:persis w:person+| w:planil
      w:pode+enxerg w:podria+hacer w:pon+numero w:porta w:practi w:precis w:pricin+page
      w:privat+note w:profes w:profil w:progre+bar w:projec+file w:propia+base w:propio
      w:proxim+trimes w:prueba+de w:prueba+| w:publis w:punto+| w:pupil+| w:pytest+| w:python w:qr
      w:quanti+| w:que+esta w:rapido w:rating w:re+render w:readab w:really+came w:recent w:recibi
      w:recrea w:redsy w:reestr w:refact+parser w:refere+| w:regist+aparec w:reinte+| w:relati
      w:render+entire w:repeat w:repite w:repo+| w:reques+is w:respon w:restri w:restru w:retorn
      w:rework+it w:right+after w:rss w:run+headle w:run+whatev w:s+intern w:s+parcel w:saem+com
      w:sala+| w:sample w:scroll+past w:se+pierde w:second+| w:secret w:self w:sequen w:servid+de
      w:sesion+de w:sesion+| w:severa+| w:sh+| w:shadow w:share+sheet w:ship+| w:should+talk
      w:show+it w:show+them w:sign+in w:signat w:signed+out w:signup w:sigue w:siguie w:simpli+it
      w:site+at w:skippe w:slack w:slot w:slot+| w:so+on w:sola w:somewh+| w:spill w:spin w:sqlite+|
      w:squash w:state+in w:stick w:stored+as w:strang+can w:suport w:suspen w:syntax w:tarde
      w:target w:task+| w:tener w:termin+| w:test+provin w:teste+de w:teste+garant w:that+all
      w:that+list w:that+take w:that+up w:that+would w:theme+| w:they+never w:thumbn+| w:time+out
      w:timest w:timezo w:timezo+aware w:tmp w:to+3 w:to+anybod w:to+draw w:to+stay w:toggle+in
      w:tokeni w:traceb+| w:transp w:trata w:traz w:trigge w:trimes w:trimes+| w:true+| w:tsx
      w:tuesda w:turma w:turma+| w:twelve+packag w:undo+| w:up w:up+on w:update+readme w:url+can
      w:use+to w:user+how w:utcnow w:versao w:versio+| w:vez w:visa w:vitest w:vitest+|
      w:voiceo+read w:watche w:we+got w:web w:webhoo+de w:well+| w:went+out w:who+they w:window+|
      w:with+fake w:withou+mouse w:work+in w:wrong+when w:wrote w:x w:ya w:you+in w:|+accoun
      w:|+acresc w:|+area w:|+audio w:|+audit w:|+blocke w:|+browse w:|+calcul w:|+config w:|+consol
      w:|+ctrl w:|+depend w:|+es w:|+event w:|+extrac w:|+form w:|+hoy w:|+lab w:|+langua w:|+limit
      w:|+limita w:|+loggin w:|+medica w:|+mejora w:|+memori w:|+mergin w:|+mobile w:|+nosso w:|+one
      w:|+otra w:|+parser w:|+plu w:|+plug w:|+pressi w:|+projec w:|+pupil w:|+qualit w:|+rate
      w:|+reestr w:|+restri w:|+retry w:|+sale w:|+same w:|+saving w:|+script w:|+secret w:|+select
      w:|+siguie w:|+single w:|+sold w:|+suspen w:|+svg w:|+table w:|+tag w:|+tela w:|+that
      w:|+traili w:|+trata w:|+twilio w:|+upload w:|+webhoo w:|+widget w:|+ya
  - weight: -0.04
    features: >
      manner:irreversible manner:irreversible? w:2 w:about w:about+it w:access w:aftern w:ajuda
      w:all+use w:arquit+| w:avatar+upload w:belong+in w:betwee w:big w:bill+| w:bit w:blueto+|
      w:by+hand w:camara w:can+reach w:can+we w:column+| w:come+up w:como+deberi w:con+dato w:conclu
      w:confir+it w:conseg+ler w:consul+| w:correc w:could+blind w:could+do w:course+| w:databa+that
      w:de w:de+contro w:diga w:doe+anythi w:doe+pdf w:done+| w:earn+place w:editar+| w:emaile
      w:enrolm w:entry w:ever+get w:exchan w:failed+| w:flaky w:forgot+passwo w:get+it w:grey
      w:grey+| w:habria w:habria+que w:hay+| w:he w:herram w:hole w:how+would w:i+sell w:if+someon
      w:in+export w:inicio+| w:is+left w:japane w:jogo w:journe w:know w:know+where w:laptop+|
      w:locked+note w:me+if w:me+your w:memory+| w:micros+siendo w:migrac+| w:minha w:mundo
      w:my+locked w:option+are w:or+should w:orm w:out+where w:packag+count w:packag+json w:partie
      w:passo+| w:pay+for w:pick w:pivot w:plano+gratui w:priori+backlo w:propos+| w:que+foi
      w:que+situac w:que+ya w:quero+so w:quiero w:quit w:read+them w:reescr w:resche w:revise
      w:s+patien w:sair w:scenar+for w:se+da w:second w:serie w:should+two w:siendo w:sin w:situac
      w:sketch+how w:so+na w:socio w:source+of w:storie+for w:strate w:survey w:tap w:teste
      w:that+matter w:there+| w:thermo w:they+re w:thi+pr w:to+double w:to+me w:to+take w:todo+mundo
      w:transa w:transl w:vivo w:want+my w:we+build w:we+have w:web+blueto w:what+custom w:whatsa
      w:when+order w:where+we w:whethe+there w:whethe+they w:which+screen w:wordin+| w:wrong+thing
      w:|+aguant w:|+backup w:|+cache w:|+come w:|+data w:|+essa w:|+lot w:|+nurse w:|+paid
      w:|+precis w:|+quiero w:|+redi w:|+revise w:|+vivo
  - weight: -0.05
    features: >
      act:ask>decisions act:make>decisions field:observability? w:aa+| w:acresc w:any+custom
      w:any+of w:are w:arrow w:backen w:bookin+| w:buyer w:by+what w:calmer w:calmer+layout w:can+i
      w:ci w:click+| w:cluste+| w:como+voce w:cortam w:cuaren w:cuaren+petici w:danger w:deberi
      w:delive+slot w:desenh+arquit w:each+has w:ele w:enrolm+| w:errado w:escena w:existe
      w:export+or w:fiable w:fly w:fly+| w:from+browse w:fronte w:funcio w:health+record w:hosted
      w:how+could w:how+far w:i+touch w:import+de w:infini+scroll w:intera w:is+right w:is+that
      w:keep+asking w:layout+for w:let+third w:locals+| w:matric w:meu+jogo w:migrat w:must
      w:must+not w:my+eye w:nada+| w:nessa w:objeti w:of+memory w:offlin w:on+every w:on+raspbe
      w:or+just w:out+wrong w:packag+| w:pago w:panel+de w:paper+only w:para+mostra w:para+probar
      w:parent+portal w:people w:people+see w:perde w:place+| w:portug w:propoe+arquit w:prove
      w:pull+reques w:que+cortam w:que+escena w:que+fica w:queda w:quicke w:reach w:read+our
      w:reorga w:run w:s+releas w:see+each w:separa+| w:setup w:sincro w:solo+diagno w:son+fiable
      w:stage+| w:tempor w:tenemo w:that+run w:that+two w:they+are w:thief w:third w:three+servic
      w:throug+it w:time+zone w:to+achiev w:to+feel w:trocar+senha w:unzip w:verdic w:wcag w:wcag+aa
      w:weird w:what+parent w:where+it w:where+would w:|+bad w:|+descri w:|+driver w:|+especi
      w:|+given w:|+objeti w:|+only w:|+render w:|+resolv w:|+scan w:|+son w:|+sync w:|+tenemo
      w:|+transl
  - weight: -0.06
    features: >
      act:ask>requirements act:compare>designs w:acceso w:actual+exerci w:algun w:anunci+| w:anywhe
      w:are+to w:at+checko w:atende w:barra+latera w:becaus w:become w:branch+agains w:check+if
      w:compar+| w:criter+on w:criter+| w:crumpl w:dato+con w:dato+de w:de+imagen w:de+sistem
      w:detail w:dia w:doe+it w:doe+| w:doi w:doi+| w:draft+| w:drag w:else w:en+produc w:es
      w:esquec w:etique w:file+in w:find+where w:flask w:for+order w:for+small w:game
      w:handwr+delive w:imagen w:it+sound w:kb w:label w:latera w:layer w:logado w:made w:manipu
      w:mapa w:marco+| w:met w:met+or w:migrat+from w:mornin w:music w:my+next w:my+wall w:new
      w:not+asking w:odd w:on+paper w:our+error w:outro+usuari w:overvi w:own+| w:paper
      w:passwo+flow w:pondri w:por+outro w:pra w:prepar w:procur w:promis w:que+caso w:que+entra
      w:quote w:remind+schedu w:remind+| w:restau w:review+my w:run+it w:schema w:se+passar w:sei
      w:senha w:ship+these w:simple w:so+lista w:sprint+| w:stumbl w:stumbl+| w:substi w:table+or
      w:test+in w:teste+do w:tester w:third+partie w:tiempo w:to+| w:too+much w:tool+| w:tutor
      w:user+storie w:vendor+| w:ver w:vue+| w:we+keep w:what+do w:what+each w:will+be w:wordin
      w:write+it w:write+one w:yet+| w:|+invest w:|+plain w:|+point w:|+prueba w:|+pull w:|+quero
      w:|+see w:|+sin
  - weight: -0.07
    features: >
      act:compare>other act:devise>checks act:devise>requirements field:dependencies w:20 w:about+to
      w:acepta+| w:acros w:anythi+about w:aponta+proble w:assist w:at+what w:before+any
      w:bigges+custom w:branch+| w:breaki w:ci+| w:commen w:como+modela w:comput w:convie w:cron
      w:curren+| w:custom+would w:de+correo w:de+inicio w:deberi+vivir w:demasi w:depend+on
      w:draw+up w:each+| w:editor+for w:email+to w:entra+| w:etapa+| w:expres+parser w:fallan
      w:gasto w:gato w:gato+| w:guessi w:haz+que w:hover w:i+d w:in+as w:in+editor w:invite
      w:is+suppos w:it+claim w:it+read w:keep+it w:link+de w:mano w:me+where w:mejor w:mi+app
      w:mismat w:modulo+| w:money w:more+than w:mornin+| w:must+have w:my+recipe w:not+do w:not+|
      w:nova w:only+have w:our+bigges w:over+three w:overni w:pi w:portat w:precio w:price+|
      w:printe w:promis+| w:que+cambia w:que+hacer w:redi w:releas+candid w:remind w:risky w:run+on
      w:save+file w:saving+| w:scroll w:se+perde w:see+first w:seeing w:set w:sincro+| w:size+|
      w:social+| w:solo w:take w:ten+minute w:test+plan w:there+s w:think+it w:tiene+sentid
      w:tracke+offer w:us+to w:vivir w:vulner+| w:we+only w:what+doe w:with+what w:with+| w:yoga
      w:|+ante w:|+de w:|+dime w:|+idea w:|+link w:|+run w:|+securi w:|+under
  - weight: -0.08
    features: >
      w:2+millio w:achiev w:alguem w:alguem+conseg w:archit+| w:area+do w:aument w:baixar w:can+keep
      w:card+| w:caso+raro w:celula+| w:click w:como+se w:comple+| w:crafte w:de+acepta w:dime
      w:do+with w:ela w:em+que w:every+module w:faz+sentid w:find+me w:for+exchan w:for+one
      w:for+public w:for+search w:format+for w:gb w:happen+in w:here+| w:holida+| w:hora+| w:in+code
      w:in+here w:it+lose w:kiosk w:listin+page w:lo+que w:look+into w:losing w:modela w:move+over
      w:mudari w:na+api w:nat w:naviga w:next+six w:nivei w:offer+them w:on+each w:on+small w:opcion
      w:our+user w:overni+| w:pantal+de w:people+to w:pesqui w:petici+de w:plan+de w:planne+| w:poke
      w:probar+en w:read w:read+| w:reader+user w:rent+remind w:report+only w:respon+| w:seguro
      w:senha+| w:set+with w:should+offer w:smoke w:so+much w:so+that w:spread w:stop
      w:sugges+friend w:suppor+want w:ten w:text+in w:them+into w:there w:there+standa w:they+see
      w:timeta w:to+get w:travel w:untang w:untang+them w:vendor w:venta w:was w:wasm w:where+should
      w:would+| w:write+requir w:|+aument w:|+avalia w:|+four w:|+hand w:|+licenc
  - weight: -0.09
    features: >
      act:ask>documents field:accessibility? field:outside_services+ field:product_planning+
      w:any+way w:arquit+de w:ask+| w:avalia w:awkwar w:behavi+| w:binary w:browse w:build+| w:clear
      w:compan w:compro+para w:contai+| w:de+trocar w:deserv w:draw w:ele+| w:email w:email+from
      w:emitir w:emitir+nota w:epic w:epic+into w:estava w:estava+logado w:filesy w:fine w:fixed
      w:form+is w:gift w:glove w:glove+| w:going+back w:had w:improv w:it+let w:item w:ja+estava
      w:lectur+| w:let+partne w:lista+de w:log+in w:logado+contin w:matter w:matter+| w:mode+|
      w:nurse+s w:of+scope w:one+custom w:or+one w:other w:pager w:para+emitir w:playli+| w:portad
      w:precio+| w:propon+como w:provid w:que+deberi w:quem+ja w:quiet w:restau+| w:s+api w:saca
      w:sair+do w:salari w:saying w:set+| w:should+pickin w:side w:sketch+it w:someth+is w:sprint
      w:techni w:tengo w:thing+on w:to+their w:versu w:volunt w:wear w:wear+glove w:who+has
      w:work+with w:|+also w:|+arrow w:|+averig w:|+or w:|+pesqui w:|+saca w:|+wareho
  - weight: -0.1
    features: >
      w:abre+app w:all w:app+pela w:bookin w:bun w:bus+| w:cheape w:comple w:css w:dato w:de+pedido
      w:design+our w:doe+that w:drag+| w:duckdb w:edge w:famili w:fecha w:few w:for+handwr w:grow
      w:grown w:hand+before w:idea+| w:in+review w:is+too w:jwt w:leafle w:left+in w:leitor+de
      w:list+what w:live+in w:look w:lost w:lote w:more+social w:more+| w:music+player w:my+downlo
      w:next w:nobody w:not+instal w:not+port w:one+databa w:one+go w:open+source w:ordena+por
      w:outsid w:pagina+de w:partne w:perigo w:port+anythi w:printi w:probar+mano w:progra w:read+up
      w:recipe w:reconc w:regrou w:revisa+si w:screen+| w:see w:setup+| w:should+we w:si+es
      w:small+screen w:so+we w:ten+second w:test+button w:three w:throug+by w:touche w:transf w:voce
      w:walk w:what+someon w:who+lost w:widget w:withou+breaki w:|+give w:|+leitor w:|+packag
      w:|+reconc w:|+regrou
  - weight: -0.11
    features: >
      manner:opinion+ w:abused w:abused+| w:adr w:altern+hay w:anyone w:aos w:are+they w:averig
      w:banco w:board w:care w:compar w:comput+on w:con+teclad w:conta+de w:couple w:dame+lista
      w:de+reserv w:de+sms w:differ+way w:dividi w:doctor w:docume+it w:done+mean w:fluxo w:fosse
      w:fuera w:fun+| w:get+back w:go+back w:here+s w:how+well w:in+docume w:in+produc w:key+|
      w:leitor w:logic w:mean+for w:multi+region w:my+note w:nota+fiscal w:orm+| w:pague w:patche
      w:pausa w:pausa+| w:petici w:platfo+| w:podem w:por+que w:power+user w:que+altern w:quebra
      w:queda+fuera w:read+file w:saved w:scenar w:servic+| w:should+| w:solo+con w:someon
      w:spread+| w:teclad w:teclad+| w:text w:that+s w:them+in w:there+any w:tudo+que w:vale+pena
      w:vamo w:vulner w:weekly+| w:well w:what+done w:what+person w:what+to w:with+per w:would+fit
      w:|+group w:|+por w:|+quai w:|+schema w:|+someon w:|+tiene w:|+vale
  - weight: -0.12
    features: >
      w:43 w:agree w:alguie w:androi w:anothe+s w:approv+| w:are+three w:as+altern w:be
      w:before+launch w:both w:claim w:contra+| w:del+client w:dia+| w:diagno+| w:disena w:do+carrin
      w:donde+se w:double+| w:draw+line w:easy w:especi+| w:esta+petici w:exclui w:fila w:for+thi
      w:free+weeken w:i+need w:inside+our w:invali w:it+be w:it+for w:just w:keep+going w:layer+|
      w:le w:lectur w:line+betwee w:node+| w:nossa w:nosso w:nota w:ocr w:of+thing w:pdf+librar
      w:pensam w:pick+up w:planti+| w:priori+esta w:put+them w:quiero+que w:reason w:recurr
      w:recurr+event w:report+page w:retry+logic w:rewrit w:rich w:rich+text w:separa w:subscr w:sus
      w:text+editor w:that+keep w:thing+to w:to+servic w:told w:we+are w:what+exist w:where+to
      w:with+react w:|+check w:|+disena w:|+fecha w:|+pensam w:|+plante w:|+regist w:|+tengo
  - weight: -0.13
    features: >
      w:algo+que w:api+| w:back+in w:bigges w:busca+librer w:can+they w:cancel+| w:casa w:com+as
      w:comerc w:concre w:concre+que w:critiq+it w:de+pago w:do+anunci w:down+to w:edge+case
      w:elixir w:fixed+| w:for+app w:gift+card w:happen+when w:hesita w:know+it w:librar w:list+edge
      w:marked w:metade w:open+issue w:ordem w:pas w:power w:precis+de w:prueba+para w:romper
      w:s+test w:say+what w:should w:should+not w:someth+| w:that+it w:throug+bookin w:us+| w:user+|
      w:vale w:vez+| w:we+re w:with+cost w:work w:yes w:yes+| w:|+break w:|+concre w:|+convie
      w:|+error w:|+make w:|+new w:|+settle w:|+todo
  - weight: -0.14
    features: >
      field:cloud_costs? w:19 w:again w:api+de w:at+first w:bill w:calcul+| w:claim+to w:come
      w:compra w:corrid w:cron+| w:dado+pessoa w:date+that w:de+tarea w:del w:desist w:do+| w:even
      w:event+| w:feel+on w:fine+| w:fluxo+de w:galler w:hacer+| w:impost w:impost+| w:it+easy
      w:join w:keyclo+| w:librar+| w:lost+their w:making w:maplib w:maplib+para w:mesmo w:model+|
      w:money+| w:nice w:nota+de w:of+what w:on+using w:one+at w:outbox w:projec+| w:publis+event
      w:recipe+box w:regrou+it w:s+data w:salvo w:seller w:shift+| w:slice w:speed w:storie+|
      w:their+phone w:though+| w:throug+how w:use+it w:using w:|+collec w:|+find w:|+folk w:|+sem
      w:|+teache w:|+there
  - weight: -0.15
    features: >
      act:examine>decisions w:before+anyone w:bus w:can+meilis w:celery w:charge w:cosa w:cut
      w:da+pra w:de+client w:de+portad w:diz+que w:do+we w:entre w:escopo+da w:etique+| w:fala
      w:findin+only w:from+other w:github+| w:gps w:is+so w:it+goe w:launch+| w:me+to w:meilis+cope
      w:meio w:meio+do w:messag w:model+for w:motore w:motore+de w:nuestr+modelo w:one+free
      w:or+right w:origin w:previe w:propoe w:rein w:rein+it w:result w:review+how w:rough
      w:run+throug w:source w:teste+| w:thi+| w:ticket+| w:try+| w:vanish+| w:we+ve w:|+drop
      w:|+failed w:|+findin w:|+free w:|+propoe w:|+rein w:|+rewrit w:|+transf
  - weight: -0.16
    features: >
      act:compare w:archiv w:asked w:before w:behave w:binary+| w:boton w:bring+in w:buildi+|
      w:busine+rule w:by+custom w:collec w:dar w:de+dato w:de+usar w:desenh+fluxo w:deve+ficar w:diz
      w:electr+for w:fact w:gap w:geocod w:github w:growin+| w:habit w:help+me w:heroku w:hurt+|
      w:in+json w:invali+| w:is+single w:it+by w:json+column w:left+| w:me+out w:no+patche w:of+it
      w:on+one w:one+run w:or+electr w:patche+| w:pi+5 w:planni w:prefer+| w:price w:printi+|
      w:que+es w:quero+sua w:razona w:relato w:reques+from w:s+clear w:say w:school w:should+they
      w:should+try w:star w:svelte w:tauri+or w:thing+we w:though w:usa w:useful w:walk+me
      w:walk+throug w:we+start w:well+enough w:whispe w:would+not w:wrappi w:you+change w:|+draft
      w:|+map w:|+printi
  - weight: -0.17
    features: >
      w:0+| w:algo+de w:aos+pouco w:avalia+se w:barra w:become+its w:busca w:call+it w:case+for
      w:check+you w:de+comuni w:de+migrac w:define w:do+about w:drive w:esquem w:etapa w:falar
      w:ficar w:forty w:get+us w:go+| w:haz w:into+small w:invent w:keyclo w:mai+claro w:need+to
      w:of+api w:on+train w:para+conver w:para+valida w:per+custom w:plausi w:plausi+| w:pouco
      w:pouco+| w:propos+how w:que+produt w:quero+opinia w:route+| w:settle w:solved w:sort+out
      w:split+it w:state+for w:train+| w:we+know w:|+com w:|+explai w:|+haz w:|+seller w:|+slice
      w:|+take
  - weight: -0.18
    features: >
      w:break+my w:card+detail w:cenari w:codigo+de w:conseq w:conseq+| w:cuenta w:cupon
      w:custom+keep w:de+homolo w:de+mapa w:divisa w:ecra w:ejecut w:find+free w:findin w:finish
      w:for+no w:go+wrong w:homolo w:meilis w:myself+| w:option w:pena w:perceb w:really w:report
      w:say+yes w:scroll+| w:show+people w:single w:six+month w:spring w:style w:sua w:thi+codeba
      w:trip+up w:varia w:view+for w:we+actual w:where+they w:|+double w:|+guarda w:|+name w:|+star
  - weight: -0.19
    features: >
      act:settle>requirements w:auth0 w:auth0+| w:backen+| w:can+ship w:claro+| w:compar+keyclo
      w:detect w:did w:do+agenda w:doming w:doming+| w:estan w:explai w:explai+how w:fuera+|
      w:handwr w:histor+| w:i+do w:if+that w:in+for w:me+how w:myself w:newsle w:nurse w:our+|
      w:pago+| w:paste+one w:printe+| w:probar+| w:rival w:shorte w:should+do w:someon+else
      w:staff+wear w:stand+out w:that+| w:to+first w:twelve+column w:up+| w:upgrad+| w:vanish
      w:wareho+staff w:what+might w:wishli w:writte w:|+as w:|+auth0 w:|+five w:|+qual w:|+record
      w:|+tauri
  - weight: -0.2
    features: >
      act:describe>other object:designs w:anadir w:atuali+do w:break w:call w:codigo w:cofoun
      w:commen+| w:cuenta+| w:define+escopo w:defini w:descar w:distin w:do+in w:electr w:ella
      w:enumer w:from+our w:game+| w:invest+que w:issue+| w:land w:look+at w:me+checkl w:me+honest
      w:my+cofoun w:nadie w:nice+| w:no+one w:not+say w:para+atuali w:partid w:paste w:people+|
      w:pick+| w:prefer w:resolv+isso w:s+right w:second+opinio w:someth+i w:to+add w:to+do w:to+put
      w:tracki w:value w:van w:video+call w:visor w:visor+de w:what+happen w:|+aponta w:|+archiv
      w:|+con w:|+enumer w:|+estoqu w:|+keep w:|+se
  - weight: -0.21
    features: >
      w:again+| w:api+key w:arma w:audito w:audito+de w:b w:bring w:caso+limite w:checkl+for
      w:comuni w:cope w:could+go w:de+etique w:do+lancam w:done w:entend w:for+new w:ledger+to
      w:limite w:live w:log+| w:metric w:multi w:offlin+mode w:one+in w:portad+| w:push w:raspbe
      w:raspbe+pi w:reposi w:rewrit+or w:se+entien w:semana w:sessio+| w:sharin w:usar w:value+|
      w:van+| w:what+we w:whatev+get w:|+are w:|+arma w:|+before w:|+levant w:|+never w:|+so
  - weight: -0.22
    features: >
      w:approv w:at+anothe w:beat w:caso w:compan+| w:custom+| w:down+what w:each+releas w:em+requis
      w:estoqu w:faz w:featur+reques w:for+offlin w:here+are w:hurt w:kill w:me+what w:mislea
      w:order w:para w:pasar w:player w:plenty w:revenu w:s+mislea w:tauri w:to+try w:vended
      w:wrong+| w:|+define w:|+design w:|+set
  - weight: -0.23
    features: >
      w:as+opcoe w:averig+si w:cero w:count+as w:de+usuari w:differ+thing w:dos+| w:grant w:item+|
      w:nasty w:of+them w:opcoe w:para+eu w:para+| w:platfo w:produt w:quero w:sacar w:seven w:shift
      w:show+| w:state w:subscr+| w:think+of w:train w:valida w:|+draw w:|+where
  - weight: -0.24
    features: >
      w:bateri w:bug+| w:con+cada w:con+sus w:de+barra w:defini+| w:design w:develo w:entreg w:goal
      w:hand+off w:into+storie w:it+feel w:lodash w:modelo w:on+empty w:out+what w:passar
      w:passar+por w:real w:texto w:try+on w:upgrad w:|+bateri w:|+busca w:|+e
  - weight: -0.25
    features: >
      act:examine>designs w:bill+double w:dame w:dashbo w:de+compro w:everyo w:expres w:flow+for
      w:from+forum w:in+my w:like+our w:make+thi w:new+onboar w:out+whethe w:point+out w:que+pide
      w:reques+| w:sale w:seat w:site+| w:small w:storag+layer w:temo w:whethe+it w:|+dame
      w:|+prepar w:|+price
  - weight: -0.26
    features: >
      act:settle>decisions w:arregl w:beta+| w:codigo+| w:cope+with w:down w:failed w:group+them
      w:helped w:honest w:how+much w:i+wish w:in+| w:ingres w:keep w:nine w:nuestr w:ought+to
      w:phase w:phase+| w:que w:some w:spec+for w:templa w:templa+| w:volta w:we+ll w:|+arregl
      w:|+cada w:|+existe
  - weight: -0.27
    features: >
      act:examine w:como w:conver+de w:divide w:etsy w:etsy+s w:get+at w:hundre w:into+piece w:it+in
      w:lancam+| w:levant w:lo w:nothin+| w:piece+we w:plante w:prueba w:public+api w:school+|
      w:scope w:someon+who w:stage w:terraf w:though+they w:to+answer w:trial w:twelve w:where+are
      w:|+eu w:|+out
  - weight: -0.28
    features: >
      manner:later manner:later? w:any w:budget w:cada+uno w:come+back w:donde w:entreg+| w:estado
      w:forum w:hazlo w:in+order w:is+missin w:it+need w:llegar w:llegar+ver w:meno w:mock+up
      w:modulo+de w:no+se w:qual w:screen+from w:should+see w:so+quero w:util+| w:|+hazlo w:|+push
  - weight: -0.29
    features: >
      field:operations w:active w:arregl+| w:can+be w:coding+| w:cumple+criter w:de+codigo
      w:de+public w:del+ticket w:demo w:featur+| w:for+us w:from+my w:gantt w:gantt+view w:garden
      w:primei+| w:rank+them w:report+| w:sale+| w:securi w:semana+| w:sentid w:servid+| w:shop
      w:stand w:think+throug w:too w:transf+isso w:with+that w:|+loyalt w:|+no
  - weight: -0.3
    features: >
      w:bate+com w:busca+provee w:cost w:criter w:data+model w:estima w:go w:goal+| w:hardly+any
      w:have+look w:how+we w:intere+| w:migrac w:of+trial w:ought w:planne w:provee+de w:requir+for
      w:take+it w:tool w:turn w:|+walk
  - weight: -0.31
    features: >
      w:agenci w:cada w:client w:empty+dashbo w:hostin w:in+chat w:left w:loadin w:log w:m+tempte
      w:missin w:my w:of+thi w:plenty+of w:que+se w:rama w:recorr w:scheme w:se+perdem w:tempte
      w:tempte+to w:to+break w:waitli w:|+empty w:|+i w:|+plenty w:|+shortl
  - weight: -0.32
    features: >
      act:examine>checks w:atacar w:beta w:de+prueba w:decide+| w:desemp w:folk w:includ+what
      w:ingres+| w:metric+for w:neste w:notice w:perdem+| w:priori+| w:runner w:script+into
      w:thing+| w:why w:work+| w:|+estamo w:|+help
  - weight: -0.33
    features: >
      w:amenaz w:dashbo+| w:del+modulo w:deve w:how+should w:it+take w:licenc w:market w:me+which
      w:model w:not+know w:refund w:relato+| w:si w:two+| w:verifi w:went w:|+go
  - weight: -0.34
    features: >
      w:app w:change+that w:client+en w:could+one w:de+pantal w:earn w:en+servid w:feel w:feel+like
      w:journa w:mai+intere w:modulo w:much w:on+projec w:onboar w:pr+| w:que+isso w:recurr+|
      w:region w:repart w:say+whethe w:si+rama w:succes w:too+| w:trying w:|+divide w:|+opinio
      w:|+please w:|+quebra
  - weight: -0.35
    features: >
      manner:vague manner:vague? w:1+0 w:analis w:averag w:checko+| w:collec+| w:de+punto w:demo+|
      w:double w:enough w:for+shift w:invoic w:nobody+notice w:nunca w:onde w:one+invoic w:planti
      w:progra+de w:punto w:shortl w:we+can
  - weight: -0.36
    features: >
      w:by+how w:finish+| w:for+our w:growin w:if+we w:it+to w:level+| w:negoci+de w:provee
      w:que+probar w:queria w:search+| w:teache w:what+could w:|+queria
  - weight: -0.37
    features: >
      w:cancel w:chat+| w:coding w:group w:landin w:landin+page w:me+manual w:order+in w:runner+|
      w:sua+opinia w:want+someth w:when+it w:why+| w:will w:|+cut w:|+other
  - weight: -0.38
    features: >
      w:bate w:claro w:empty+| w:forum+| w:it+go w:modelo+de w:table+for w:talk w:tap+to
      w:three+differ w:uno+| w:|+any w:|+look w:|+nadie w:|+revisa
  - weight: -0.39
    features: >
      act:alter>documents w:confer w:do+someth w:for+real w:gone w:how+you w:invoic+| w:is+gone
      w:look+| w:movil w:neste+reposi w:ordena w:piece w:porfa w:porfa+| w:preco w:que+podria
      w:say+it w:soport w:star+keep w:teache+say w:to+show w:|+though
  - weight: -0.4
    features: >
      w:back+to w:brasil+| w:can+do w:con+please w:lancam w:mas+client w:no+| w:opinio w:pedido
      w:perdem w:plano w:plant w:social w:write+spec w:|+pro
  - weight: -0.41
    features: >
      act:ask>designs field:security field:security? w:cumple w:do+what w:em w:empty w:for+notifi
      w:loyalt+scheme w:month w:they w:whatev w:whatev+is w:winter w:|+client
  - weight: -0.42
    features: >
      w:chat w:checkl w:estoqu+| w:for+four w:monta w:opinia+| w:pedido+| w:win w:worth w:|+monta
      w:|+three
  - weight: -0.43
    features: >
      act:alter>requirements act:ask>checks w:better+| w:bug w:consid w:eu w:feria w:fila+entre w:i
      w:level w:other+is w:raise w:|+consid w:|+raise w:|+turn
  - weight: -0.44
    features: >
      w:api w:deal+with w:diagno w:en+client w:entien+mejor w:right+there w:someho w:someho+|
      w:someth+for w:usabil w:vs w:|+diz w:|+faz
  - weight: -0.45
    features: >
      w:aponta w:backlo w:en+boton w:escopo w:guarda w:nosotr w:opinio+on w:propon w:renew w:runtim
      w:to+renew w:word w:|+propon
  - weight: -0.46
    features: >
      w:audit+| w:draft w:into+ticket w:invest+| w:java w:our w:per w:region+| w:say+they
      w:someth+fun w:take+seven w:they+d w:|+change
  - weight: -0.47
    features: >
      w:brasil w:daily w:entien w:give+teache w:in+it w:is+it w:pedido+de w:probar w:real+|
      w:say+which w:ticket w:view+| w:we
  - weight: -0.48
    features: >
      act:ask>other w:before+we w:might w:movil+| w:pro+| w:react+| w:trial+| w:where w:|+just
  - weight: -0.49
    features: >
      act:write>requirements w:bigger w:bigger+compan w:launch w:shop+| w:solve w:summer w:|+recorr
      w:|+solo
  - weight: -0.5
    features: >
      w:este w:land+on w:loadin+| w:touch w:util w:write+adr
  - weight: -0.51
    features: >
      w:blueto w:estamo w:keep+growin w:ll+do w:option+for w:queria+que w:which w:would+you w:|+lo
      w:|+me
  - weight: -0.52
    features: >
      w:invest w:me+throug w:negoci w:threat w:threat+model w:what+should w:|+sugges w:|+threat
  - weight: -0.53
    features: >
      w:ayudam w:das w:dinhei w:love w:out+from w:talk+me w:thi+thing w:|+ayudam w:|+diagno w:|+stop
  - weight: -0.54
    features: >
      w:algo w:custom w:de+teste w:esse w:for w:free+| w:me+| w:requis+| w:|+everyo
  - weight: -0.55
    features: >
      manner:vague+ w:boceto w:de+verdad w:free+tier w:intere w:isso w:tier w:verdad
  - weight: -0.56
    features: >
      act:devise w:gente w:get+me w:hardly w:imagin w:into w:para+movil w:plataf w:plataf+|
      w:reposi+| w:that+do w:|+hardly w:|+imagin
  - weight: -0.57
    features: >
      w:histor w:podcas+player w:these w:thing w:tracke w:|+compar
  - weight: -0.58
    features: >
      w:agains w:idea+into w:podria w:think w:uno
  - weight: -0.59
    features: >
      w:it+more w:review
  - weight: -0.6
    features: >
      w:better w:ll w:saved+search w:|+ordena
  - weight: -0.61
    features: >
      act:devise>designs act:write>decisions w:difere w:react w:stare w:turn+my w:we+could w:what+|
      w:|+do
  - weight: -0.62
    features: >
      w:altern+to w:gimnas w:recipe+site w:sobre w:sugere
  - weight: -0.63
    features: >
      w:|+respon
  - weight: -0.64
    features: >
      act:devise>decisions w:app+de w:build+nothin w:more
  - weight: -0.65
    features: >
      w:free w:|+scope
  - weight: -0.66
    features: >
      w:do+not w:sobre+como w:to+log
  - weight: -0.67
    features: >
      w:decisi w:em+cada w:revisa w:|+nunca
  - weight: -0.68
    features: >
      w:epico w:loyalt w:please
  - weight: -0.69
    features: >
      field:machine_learning? last:settle w:back w:tell+me w:we+should
  - weight: -0.7
    features: >
      w:are+we w:chop w:critiq w:en+histor w:opinia w:|+chop w:|+critiq
  - weight: -0.71
    features: >
      w:pequen+| w:summer+| w:us w:what+are
  - weight: -0.72
    features: >
      w:how w:that+into
  - weight: -0.73
    features: >
      w:rank w:throug+what w:verdad+| w:|+rank
  - weight: -0.74
    features: >
      w:requis
  - weight: -0.75
    features: >
      manner:no_code manner:no_code? w:pro
  - weight: -0.76
    features: >
      w:pr
  - weight: -0.77
    features: >
      w:descar+| w:i+ll w:me w:que+gente w:|+is
  - weight: -0.78
    features: >
      w:someth w:storie w:wish w:|+what
  - weight: -0.79
    features: >
      w:layout w:sketch w:try w:|+should w:|+sketch
  - weight: -0.8
    features: >
      w:monta+plano w:propos w:purpos
  - weight: -0.81
    features: >
      w:roteir w:you+d w:|+which
  - weight: -0.82
    features: >
      w:only+| w:|+cuenta
  - weight: -0.83
    features: >
      w:fun w:|+get
  - weight: -0.84
    features: >
      w:engage
  - weight: -0.85
    features: >
      w:whethe
  - weight: -0.86
    features: >
      w:deal
  - weight: -0.9
    features: >
      w:habit+tracke w:review+of
  - weight: -0.91
    features: >
      w:going w:pide
  - weight: -0.92
    features: >
      w:plan+for w:studio
  - weight: -0.95
    features: >
      w:altern w:please+|
  - weight: -0.96
    features: >
      w:|+wirefr
  - weight: -0.97
    features: >
      w:|+would
  - weight: -0.99
    features: >
      manner:hands_off manner:hands_off? w:|+read
  - weight: -1.0
    features: >
      w:|+list
  - weight: -1.01
    features: >
      object:decisions w:here w:what w:|+doe w:|+here
  - weight: -1.02
    features: >
      w:layout+|
  - weight: -1.05
    features: >
      w:busine
  - weight: -1.07
    features: >
      w:|+think
  - weight: -1.08
    features: >
      last:devise
  - weight: -1.09
    features: >
      field:product_planning field:product_planning? w:d w:em+histor
  - weight: -1.11
    features: >
      w:mai w:mas w:missin+|
  - weight: -1.12
    features: >
      w:|+talk
  - weight: -1.14
    features: >
      object:requirements
  - weight: -1.19
    features: >
      last:compare
  - weight: -1.2
    features: >
      w:thi
  - weight: -1.23
    features: >
      w:|+how
  - weight: -1.26
    features: >
      w:plan w:se+que
  - weight: -1.3
    features: >
      w:audit
  - weight: -1.31
    features: >
      w:ai
  - weight: -1.35
    features: >
      w:|+say
  - weight: -1.36
    features: >
      w:idea w:or
  - weight: -1.39
    features: >
      w:|+propos
  - weight: -1.4
    features: >
      w:plano+de
  - weight: -1.43
    features: >
      w:pequen
  - weight: -1.49
    features: >
      manner:opinion manner:opinion?
  - weight: -1.5
    features: >
      act:ask
  - weight: -1.51
    features: >
      w:|+como
  - weight: -1.54
    features: >
      w:would
  - weight: -1.58
    features: >
      w:wirefr
  - weight: -1.72
    features: >
      w:featur
  - weight: -1.74
    features: >
      w:ou
  - weight: -2.22
    features: >
      last:examine
  - weight: -4.32
    features: >
      mood:question
