# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -1.03
bands:
  - weight: 2.23
    features: >
      mood:statement
  - weight: 1.87
    features: >
      w:|+could
  - weight: 1.66
    features: >
      w:|+implem
  - weight: 1.5
    features: >
      longer:6
  - weight: 1.4
    features: >
      last:make
  - weight: 1.35
    features: >
      w:|+let
  - weight: 1.33
    features: >
      w:|+add
  - weight: 1.32
    features: >
      act:write>checks
  - weight: 1.21
    features: >
      w:page
  - weight: 1.12
    features: >
      field:documentation?
  - weight: 1.1
    features: >
      act:alter
  - weight: 1.09
    features: >
      act:alter>other
  - weight: 1.08
    features: >
      w:print w:redise w:|+redise
  - weight: 1.07
    features: >
      w:md
  - weight: 1.05
    features: >
      object:documents
  - weight: 0.98
    features: >
      w:md+|
  - weight: 0.97
    features: >
      w:comman
  - weight: 0.94
    features: >
      act:make>documents
  - weight: 0.92
    features: >
      act:make w:when w:|+docume
  - weight: 0.89
    features: >
      w:formul
  - weight: 0.87
    features: >
      w:al
  - weight: 0.85
    features: >
      w:tell
  - weight: 0.84
    features: >
      w:config
  - weight: 0.83
    features: >
      w:|+replac
  - weight: 0.82
    features: >
      w:nao
  - weight: 0.81
    features: >
      w:say+1
  - weight: 0.78
    features: >
      w:change w:fix
  - weight: 0.75
    features: >
      last:prove w:cuando w:downlo w:endpoi w:pin w:|+fix
  - weight: 0.74
    features: >
      last:ask w:since
  - weight: 0.73
    features: >
      longer:12 w:in
  - weight: 0.72
    features: >
      w:out+|
  - weight: 0.71
    features: >
      w:no w:proper w:them w:|+cambia
  - weight: 0.7
    features: >
      w:builde w:encode w:encode+| w:|+escolh w:|+move
  - weight: 0.69
    features: >
      last:mend w:batch w:fetch
  - weight: 0.68
    features: >
      w:medica w:zero
  - weight: 0.67
    features: >
      w:rota
  - weight: 0.66
    features: >
      w:block w:every w:round
  - weight: 0.65
    features: >
      field:performance? w:rememb
  - weight: 0.64
    features: >
      field:performance w:perfil w:swap
  - weight: 0.63
    features: >
      w:contac w:|+rememb
  - weight: 0.62
    features: >
      w:json+| w:like+it
  - weight: 0.61
    features: >
      manner:and_build_it manner:and_build_it? w:loader w:with
  - weight: 0.6
    features: >
      act:mend w:anade w:docume w:qualqu w:|+anade
  - weight: 0.59
    features: >
      w:muestr
  - weight: 0.58
    features: >
      w:articl w:its w:tag
  - weight: 0.57
    features: >
      act:write>documents w:erase
  - weight: 0.56
    features: >
      act:describe>documents w:file w:remove w:troca w:|+ship
  - weight: 0.55
    features: >
      act:prove w:belong+to w:is+there w:twice
  - weight: 0.54
    features: >
      field:distributed_work? w:update w:|+swap
  - weight: 0.53
    features: >
      w:1 w:anexo w:choose w:off w:openin w:privat w:quando w:replac
  - weight: 0.52
    features: >
      w:10 w:automa w:dropdo w:entren w:existi w:formul+| w:passwo w:what+change
  - weight: 0.51
    features: >
      manner:tiny manner:tiny? w:add w:later w:lune w:redesi w:sem w:|+redesi
  - weight: 0.5
    features: >
      field:documentation w:admin w:image w:next+to w:straig+into w:trip
  - weight: 0.49
    features: >
      act:make>findings w:addres w:can w:fazer w:poder
  - weight: 0.48
    features: >
      act:prove>other w:change+| w:conser w:doe
  - weight: 0.47
    features: >
      manner:tiny+ w:alread w:for+podcas w:how+to w:like+to w:total w:vista w:|+delive
  - weight: 0.46
    features: >
      w:count+say w:deprec w:down+| w:json w:like w:proces w:refere w:sideba w:test+for
  - weight: 0.45
    features: >
      longer:20 w:cookie w:export w:follow w:subcom w:today w:token w:year w:|+choose w:|+remove
  - weight: 0.44
    features: >
      act:examine>requirements w:adicio w:corrig w:descri+existi w:do+servid w:goe+straig w:lint
      w:recupe w:rememb+me w:segund w:those w:|+adicio
  - weight: 0.43
    features: >
      act:write>other field:identity? w:cria w:go+throug w:handle w:hook w:import w:number w:store
      w:tab w:|+corrig w:|+review
  - weight: 0.42
    features: >
      field:interfaces_between_programs? field:privacy? w:defaul w:estao w:falta w:first+| w:interc
      w:markdo w:parser w:todo
  - weight: 0.41
    features: >
      field:programming last:alter manner:fault+ w:app+| w:bot w:devolv w:entra+en w:load w:patch
      w:post w:vece+|
  - weight: 0.4
    features: >
      w:aparec w:contri w:implem w:open w:progre w:script+de w:settin w:somewh w:we+get w:|+cria
  - weight: 0.39
    features: >
      w:circul+| w:comand w:counte w:everyt w:helper w:last w:perfil+| w:salta w:same w:timeli
      w:|+user
  - weight: 0.38
    features: >
      act:write w:conseg+fazer w:e+que w:get+one w:integr w:na+pasta w:nao+e w:premiu w:protec+|
      w:window w:|+ja
  - weight: 0.37
    features: >
      field:credentials? field:distributed_work w:agrega w:as w:autoco w:de+cada w:instea+of w:it+up
      w:linha w:list w:logo w:pelo w:refaz w:so+| w:webhoo w:workin w:|+agrega w:|+if w:|+refaz
      w:|+troca
  - weight: 0.36
    features: >
      w:acces w:cualqu w:it+down w:lock w:melhor w:numero w:page+| w:tablet w:vacia w:vario
      w:where+i w:xml
  - weight: 0.35
    features: >
      act:describe>decisions object:checks w:escrib w:existi+archit w:my+tablet w:server+| w:stay
      w:straig w:twice+| w:with+test w:|+tell
  - weight: 0.34
    features: >
      w:block+| w:help+articl w:holdin w:inteir w:most w:rule+| w:start w:step w:switch w:true
      w:|+with
  - weight: 0.33
    features: >
      act:make>checks last:write manner:upheaval manner:upheaval? w:2+| w:actual+passwo w:adr+|
      w:arrast w:aviso w:endpoi+| w:escolh w:field w:guide w:panel w:planif w:qualqu+coisa w:rebuil
      w:rework w:se+salta w:they+can w:write+up w:|+autoco w:|+conver w:|+create
  - weight: 0.32
    features: >
      act:alter>designs field:interfaces_between_programs field:observability manner:fault
      manner:fault? w:delive w:dos+vece w:if w:it+somewh w:passwo+in w:que+solo w:server w:short
      w:typing w:|+melhor w:|+permit
  - weight: 0.31
    features: >
      w:12 w:ano w:blow w:blow+up w:card w:confir w:conseg w:create w:disk w:e w:eval w:frozen w:job
      w:kitche+| w:median w:que+no w:rehaz w:size+one w:solver w:ux w:with+link w:|+confir w:|+rehaz
      w:|+rework w:|+split
  - weight: 0.3
    features: >
      act:devise>other w:coloca w:into+proper w:line w:maquin w:matrix w:no+way w:one w:one+|
      w:panel+| w:pasta w:pix w:popup w:querem w:reword w:su w:tab+| w:thumbn w:toda w:viewer
      w:what+it w:|+reword
  - weight: 0.29
    features: >
      field:localisation? w:before+| w:can+not w:count w:curren w:fichei w:first w:full w:hopele
      w:hopele+| w:id w:make+them w:my+hand w:nested w:out w:palavr w:re w:review+| w:s w:scrub
      w:should+be w:sugges w:time w:unlock w:|+querem w:|+switch
  - weight: 0.28
    features: >
      w:aceita w:antigo w:behind w:config+| w:entra w:give+people w:has w:how+it w:leak w:machin
      w:negati w:never w:out+my w:output w:pone w:printa w:quedo w:reader w:save w:still w:time+|
      w:to+set w:want+to w:way w:while w:|+can w:|+constr w:|+cover w:|+export w:|+rebuil w:|+report
  - weight: 0.27
    features: >
      w:ao w:appear w:appoin w:away+| w:circul w:cola w:docker w:each+time w:flag w:get w:horari
      w:let+me w:make+that w:one+of w:reword+them w:strip w:thi+releas w:title w:to+erase w:to+other
      w:trail w:way+to w:what+s w:|+right w:|+use
  - weight: 0.26
    features: >
      w:bar w:catego w:en w:it+out w:lab w:make+it w:monore w:need+screen w:new+| w:nobody+can
      w:optimi w:own w:return w:rodape w:sideba+| w:table w:them+so w:togeth w:top w:veze w:who
  - weight: 0.25
    features: >
      field:credentials object:findings w:1+| w:book w:csv w:cut+| w:de+todo w:desde w:each w:everyw
      w:exam w:fit+for w:guia w:mi w:minuto w:nada w:onto w:pixel w:que+nao w:read+from
      w:redise+pantal w:send w:seria w:store+| w:test w:tiny w:user w:view+where w:vista+de
      w:we+store w:whole w:you w:|+flow w:|+my w:|+seria
  - weight: 0.24
    features: >
      field:user_interfaces? w:3 w:accept+criter w:aplica w:buscad w:date w:from+zero w:http w:mesa
      w:nombre w:pagame w:page+on w:pantal w:pulsar w:put+it w:refres w:shoppi w:still+get w:verify
      w:warnin w:what+they w:withou w:write w:zero+| w:|+aceita w:|+every w:|+onto w:|+produc
  - weight: 0.23
    features: >
      w:adapta w:arrast+| w:away w:best w:by w:camada w:can+see w:cronom w:custom+s w:deja w:delete
      w:do+banco w:dotdot w:ebook w:escrev+teste w:explic+en w:for+| w:grafan w:hour w:in+app
      w:line+| w:old w:parser+de w:postgr w:progre+| w:roda w:ruta w:s+me w:segund+| w:streak w:tudo
      w:us+off w:|+conser w:|+enlace w:|+hay w:|+reader w:|+start w:|+vamo
  - weight: 0.22
    features: >
      w:ahora w:carry w:credit w:decide w:else+s w:escrev w:escrit w:extrac w:found w:get+rid
      w:has+its w:hoje w:identi w:in+thi w:instea w:memory w:messag+| w:pacote w:plano+| w:rather
      w:rather+than w:requir+| w:rid w:rid+of w:roadma+md w:room w:site w:tempo w:their+own
      w:tipo+de w:toolti w:up+to w:versio w:writin w:you+can w:|+defaul w:|+log w:|+we
  - weight: 0.21
    features: >
      w:99 w:archit w:con+su w:cut+it w:email+addres w:flutte w:goe w:ignora w:its+curren w:limit
      w:machin+| w:me+timeli w:migra w:mitad w:nas w:next+| w:out+to w:pane w:patien w:phone w:pix+|
      w:queue w:readme w:requir w:ship w:table+| w:them+| w:thirty w:timeli+to w:to+any w:to+scrub
      w:to+them w:|+escrev w:|+migra w:|+parent w:|+priori w:|+update
  - weight: 0.2
    features: >
      act:order field:localisation w:12+| w:afford w:after w:apunta w:callba w:cedilh w:consol
      w:driven w:duplic w:fake w:front w:interf w:is w:just+make w:let w:list+| w:main w:melhor+|
      w:minu w:note+in w:one+more w:owner w:permit w:que+atuali w:que+lo w:rename w:rest w:saldo
      w:slider w:string w:they+ll w:up+in w:valor w:|+after w:|+entreg w:|+escrib w:|+flag w:|+lock
      w:|+plan w:|+save w:|+typing
  - weight: 0.19
    features: >
      w:accept w:accide w:anothe w:archit+md w:at w:badge+| w:by+accide w:can+still w:cartao w:coisa
      w:connec w:could w:de+markdo w:door+code w:five w:flutte+| w:for+everyo w:form+| w:gauge
      w:grid w:in+roadma w:instal w:is+not w:it w:move w:nada+quando w:nao+acha w:page+to w:pane+|
      w:pode w:random+| w:resend w:room+| w:salen w:severa w:shared w:shippe w:so+i w:sync w:tela
      w:that+page w:tira w:to+write w:variab w:veze+| w:whenev w:write+some w:write+test w:|+actual
      w:|+allow w:|+buscad w:|+cuando w:|+junta w:|+need w:|+stock w:|+tira w:|+verify
  - weight: 0.18
    features: >
      act:alter>findings field:databases? field:machine_learning w:abrir w:acepte w:al+pulsar
      w:arquiv w:author w:before+i w:catch w:coment w:conta+| w:contri+al w:ctrl w:cursor w:depth
      w:destin w:end w:env w:error+| w:escrit+| w:failur w:favor w:file+| w:finger w:from+acros
      w:from+us w:hay w:inject w:ja w:make+me w:manten w:median+| w:my+phone w:name w:newcom w:nome
      w:none+| w:note w:pasa w:pin+| w:pon w:protec w:py w:que+faz w:ran w:record+| w:reopen
      w:resear w:rule w:s+no w:schedu w:screen+where w:select w:spellc w:tablet+| w:termin w:throw
      w:tile w:type+in w:ultimo w:unread w:use w:user+input w:vece w:visita w:visiti w:|+audito
      w:|+build w:|+en w:|+pagina w:|+pon w:|+qualqu w:|+search w:|+share
  - weight: 0.17
    features: >
      field:operations? field:outside_services w:addres+| w:belong w:big+step w:button w:cookbo
      w:covera w:cupone w:date+| w:design+matrix w:differ+custom w:edicio w:everyw+| w:fixtur
      w:give+it w:hasta w:how+releas w:input w:instan w:is+allowe w:it+first w:now w:one+short
      w:pacote+de w:para+as w:parar w:por+mes w:primei+versao w:promet w:proxy w:pueda w:questi
      w:random w:robo w:sabe w:se+queda w:sellin w:sensib w:sign w:six w:sort w:spec w:submit
      w:swap+| w:swappe w:swappe+| w:tarda w:telefo w:test+covera w:that+say w:their w:weathe
      w:when+i w:|+adapta w:|+downlo w:|+genera w:|+last w:|+model w:|+nao w:|+necesi w:|+now
      w:|+order w:|+phone w:|+pin w:|+refact w:|+reorga
  - weight: 0.16
    features: >
      act:alter>checks act:mend>designs field:search_engines field:search_engines? w:actual
      w:actual+| w:alongs w:ano+bisies w:as+well w:at+99 w:balanc w:bisies w:carrit w:choosi w:color
      w:comman+| w:cookin w:covera+| w:da+lista w:debe w:devuel w:feedba+| w:fila+| w:find+it w:fit
      w:genera w:got w:guide+| w:home w:i+never w:ingred w:it+under w:just+say w:kid w:meant
      w:mejor+| w:night+| w:overla w:pagina w:parser+| w:passo+passo w:pdf w:permis w:photog w:pop
      w:protot w:reset w:restar w:said w:saved+| w:seller+| w:settin+page w:sheet w:step+at w:stored
      w:svg w:take+minute w:tambie w:team w:that+happen w:to+config w:to+see w:to+talk w:today+|
      w:todo+sistem w:ts w:turn+up w:upload w:usable w:vender w:wall+of w:|+anyone w:|+automa
      w:|+desde w:|+screen w:|+spec
  - weight: 0.15
    features: >
      act:prove>checks field:identity field:law field:law? field:operations+ w:accoun+| w:allowe
      w:alphab w:arredo w:articl+on w:assume w:backgr w:card+in w:commit+| w:consul w:consul+por
      w:de+| w:downlo+| w:drop w:favor+| w:flow+| w:foreve w:frame w:hotel w:id+| w:identi+| w:if+i
      w:input+| w:it+again w:key w:leak+memory w:mentio w:necesi+que w:nome+do w:on w:over+|
      w:parent w:por w:postgr+| w:quebra+quando w:quebra+| w:query w:quien w:redond w:remove+|
      w:report+card w:resolv+| w:row+| w:saem w:saniti w:score w:some+| w:someti w:talk+to w:tarea
      w:teache+| w:that+only w:thousa w:to+for w:tre w:visual w:when+there w:wire w:withou+checki
      w:|+all w:|+bring w:|+cookie w:|+decide w:|+each w:|+falta w:|+hoje w:|+hold w:|+offer
      w:|+query w:|+they w:|+write
  - weight: 0.14
    features: >
      act:describe field:privacy manner:upheaval+ w:4 w:animat w:arrive+| w:build w:cli w:clock
      w:close w:com+mil w:compil w:con w:contin w:creden w:cronom+| w:data w:de+2 w:de+compar
      w:de+outra w:diagra w:diagra+| w:direcc w:direcc+de w:discon w:domain+| w:door w:editor
      w:episod w:escrib+prueba w:exampl w:fed w:fed+by w:feed w:for+curren w:form w:forwar w:grande
      w:happil w:hash w:inclus w:incluy w:index w:instru w:it+| w:kanban w:key+for w:kitche w:link
      w:meant+for w:mezcla w:mock w:mode+that w:moveme w:my+accoun w:networ w:newcom+| w:not
      w:open+| w:outro w:page+for w:parame w:paymen w:phone+| w:post+| w:produc w:pueden w:quai+dado
      w:quiz w:recomm+| w:reshap w:safari+| w:sao w:sozinh w:sozinh+| w:spinne w:split w:stop+that
      w:studen w:test+| w:than+one w:throug+them w:throug+| w:timeou w:tipo w:unlock+| w:voiceo
      w:with+their w:wizard+for w:worksp w:year+| w:yester w:|+archit w:|+cronom w:|+follow
      w:|+inform w:|+migrat w:|+next w:|+que w:|+refres w:|+reques w:|+resear w:|+reshap w:|+rodape
      w:|+spinne w:|+wire
  - weight: 0.13
    features: >
      act:alter>decisions field:dependencies? field:payments+ field:testing+ w:16 w:above w:acerta
      w:acros+page w:add+test w:antigo+| w:appear+for w:badge w:based w:caminh+| w:chart w:code+with
      w:crea w:daemon w:de+relato w:deberi+poder w:deploy w:desenh+| w:doe+not w:dot w:enviro
      w:escolh+de w:escrib+en w:existe+| w:facil+de w:figure w:fix+it w:flesh w:flesh+out w:folder
      w:follow+it w:for+later w:format w:get+you w:go+for w:goe+out w:gpl w:grado w:househ
      w:how+module w:i+give w:implem+| w:imprim w:indent w:job+| w:keep+both w:length w:local+disk
      w:loja w:look+like w:meal w:media w:menu w:merge w:mete w:minute+| w:mqtt w:nan w:no+color
      w:numero+de w:otro w:outlin w:outra w:page+that w:picker w:pie w:plugin w:podcas
      w:popup+appear w:projet+| w:propri w:read+it w:reader+| w:releas+| w:roadma w:rs w:s3 w:servic
      w:side+| w:sistem w:sorted w:stop+one w:suppor w:to+new w:town w:use+someth w:want w:worker
      w:|+aplica w:|+correc w:|+crea w:|+deja w:|+feed w:|+figure w:|+flesh w:|+invita w:|+live
      w:|+logo w:|+mentio w:|+mete w:|+outlin w:|+patch w:|+publis w:|+short w:|+weekly
  - weight: 0.12
    features: >
      field:mobile? field:testing field:testing? w:2022 w:2022+| w:60 w:accide+| w:accoun w:activi
      w:activi+| w:all+my w:allow w:at+end w:attach w:aunque w:banner w:blog w:boot w:build+it
      w:busca+nao w:cada+versio w:checki w:code w:cola+de w:compar+table w:contad w:contro w:conver
      w:copie w:copy w:corrid+| w:criter+for w:cuenta+de w:dale w:data+| w:de+conexi w:defaul+to
      w:deslig w:do+formul w:draggi w:empres w:equipo w:failin w:fire w:for+teache w:freeze w:frete
      w:funcio+sin w:global w:gradle w:green w:green+| w:head w:header w:icon+is w:implem+it
      w:includ+it w:interf+| w:into+someth w:it+s w:justo w:lay w:like+| w:linea w:llegan w:maquin+|
      w:medico w:mes+| w:meta w:mezcla+| w:monthl w:need+| w:out+as w:owner+| w:pantal+para w:passe
      w:past w:pay w:pictur w:plain w:possib w:posted w:projet w:proyec w:race w:recomm w:revisi
      w:rodar w:role w:search+sugges w:sense w:sensib+| w:sesion w:set+it w:shuffl w:sign+up
      w:someth+about w:somewh+sensib w:spec+| w:task w:team+| w:themse w:tick w:to+downlo w:tra
      w:traili w:turned w:unit w:until w:url w:user+keep w:websit w:with+one w:|+al w:|+bump
      w:|+custom w:|+dale w:|+delete w:|+everyt w:|+fed w:|+integr w:|+lay w:|+merge w:|+redo
      w:|+resend w:|+servid w:|+shuffl w:|+tenant w:|+websoc
  - weight: 0.11
    features: >
      act:mend>documents w:00 w:17 w:abre w:ajusta w:allowe+to w:almace w:area+| w:artist w:assina
      w:attach+pdf w:aula w:backup w:baixo w:baixo+| w:baja w:behind+| w:below w:bump w:button+|
      w:cadast w:calcul w:cambia w:cart w:channe w:chart+has w:checke w:clas w:com w:contri+|
      w:cookbo+of w:coorde w:cover w:custom+want w:direct w:disagr+about w:do+frete w:dot+|
      w:each+role w:edit w:ejempl w:elegir w:estari w:even+though w:exampl+| w:expect+in w:extern
      w:feedba w:for+choosi w:for+shared w:foreve+| w:format+de w:give+them w:grafic w:hardco
      w:head+| w:how+i w:hr w:in+plain w:inbox w:indepe w:inform w:inheri w:into+separa w:is+admin
      w:is+wall w:issue w:it+was w:jest w:kick w:kotlin w:langua w:langua+| w:lay+out w:linha+|
      w:link+| w:loop w:mail w:matche w:my+head w:navega w:new+owner w:ni w:not+see w:note+for
      w:oculta w:of+common w:on+badge w:only+by w:otro+| w:out+how w:out+into w:para+baixo
      w:para+calcul w:person w:pin+down w:plu w:plural w:proxim w:que+implic w:quem w:rail
      w:recipe+for w:recipe+| w:refill w:repo+| w:rerun w:restor w:ruim w:s+messag w:save+| w:saving
      w:schedu+| w:screen+for w:sh w:shard w:snap w:stat w:still+open w:tabla+| w:tag+| w:to+back
      w:to+it w:to+seller w:token+| w:total+| w:unit+test w:up+after w:up+at w:vamo+abrir w:what+thi
      w:white w:with+no w:zsh w:|+ajusta w:|+big w:|+bot w:|+coloca w:|+hook w:|+mock w:|+not
      w:|+progra w:|+separa w:|+shard w:|+since w:|+you
  - weight: 0.1
    features: >
      act:settle>documents field:databases field:payments? field:programming? field:user_interfaces+
      w:0 w:404 w:able w:able+to w:added w:after+i w:agent w:alguie+se w:algum w:app+just w:at+my
      w:backup+| w:be+able w:blanco w:bloque w:book+| w:bottom+bar w:box w:calcul+de w:can+open
      w:can+pull w:can+read w:can+tell w:carpet w:carrit+| w:cero+| w:checki+anythi w:clave w:co
      w:cobert+do w:conser+| w:cortad w:cubrel w:decode w:descob+que w:desenh w:digest w:direct+|
      w:discon+| w:dispos w:do w:doc+| w:domain w:dos w:during w:en+blanco w:en+markdo
      w:enlace+magico w:entiti w:entrar w:entrar+| w:errata w:every+revisi w:everyo+s w:far w:februa
      w:fetche w:ficou w:figure+out w:filter w:final w:for+people w:for+same w:from w:german
      w:harden w:have+severa w:http+| w:if+you w:ignore w:in+page w:includ w:intern+can w:interv
      w:it+is w:keep+every w:keyboa w:later+| w:librar+would w:loaded w:longer w:magico w:make+sense
      w:map w:market+where w:mentio+in w:mira w:monday w:motiva w:name+is w:name+| w:need+printa
      w:no+longer w:not+read w:of+their w:ofx w:on+open w:our+xml w:output+| w:outro+| w:para+api
      w:people+keep w:placa w:por+correo w:positi w:projec w:provin w:proxy+| w:pupil w:que+client
      w:readme+| w:receta w:refact w:reject w:render w:replie w:replie+| w:revisi+of w:rodar+em
      w:runnin w:same+thing w:screen w:sessao w:she w:shoppi+list w:show+title w:showin w:simpli
      w:someth+that w:sql w:stagin w:stall+at w:string+| w:suppor+| w:tal w:tal+cual w:tenant
      w:they+should w:throug w:to+run w:to+stop w:to+what w:toolba w:trabaj w:tv w:usable+with w:vea
      w:ven w:wall w:webdav w:week w:welcom w:whiche w:will+not w:write+that w:yet w:|+ahora
      w:|+button w:|+carry w:|+cubrel w:|+descue w:|+dropdo w:|+inclui w:|+intern w:|+keepin
      w:|+path w:|+put w:|+reopen w:|+requir w:|+restru w:|+simpli w:|+stand w:|+whatev w:|+whoeve
  - weight: 0.09
    features: >
      act:make>designs field:analytics? w:40 w:6 w:a w:aba+de w:accent w:ajuste w:album w:ao+mesmo
      w:aparec+como w:aplica+| w:apunta+en w:arm64 w:arrive w:as+differ w:asking+how w:atrasa
      w:audito w:baixa w:been w:binari w:br w:build+to w:bulk w:callin w:can+run w:carreg w:carry+on
      w:casino w:certif w:check w:choose+| w:color+| w:colour+| w:compos w:constr w:constr+|
      w:copyri w:copyri+year w:corrig+| w:da+para w:dato+| w:de+baja w:de+impres w:despue w:differ+|
      w:drift w:dueno w:engine w:escape w:espera w:every+time w:examen w:exist+| w:export+to w:fish
      w:fish+comple w:foto w:freela w:glob w:greet w:half w:hang w:hook+for w:hoster w:hypoth
      w:imposs w:in+doc w:in+scope w:in+to w:inteir+| w:intern w:into+troubl w:it+only w:jumper
      w:justif w:keep+playin w:kit w:ligado w:line+on w:low w:lune+| w:mainte w:many w:marcar w:mark
      w:markdo+| w:mas+| w:memory+until w:mesmo+tempo w:module w:navega+| w:nos+convie w:nota+del
      w:note+by w:novo w:numa w:number+| w:oculta+| w:of+my w:of+text w:on+to w:one+big w:only
      w:open+it w:operat w:otra+| w:passke w:pasted w:path+| w:percen w:peso w:pista w:planne+pick
      w:previo w:princi w:proyec+| w:puedan w:pytest w:que+librer w:quicks w:reinte w:releas w:repo
      w:row w:say+she w:script w:self+hoster w:sensib+first w:sent w:servid w:seu w:share+dialog
      w:should+just w:show+me w:show+up w:sidewa w:signed w:signin w:siguen w:sistem+| w:start+on
      w:stay+on w:su+cuenta w:sube w:system w:table+in w:tell+them w:text+| w:that+we w:these+day
      w:thing+that w:tienen+que w:titulo w:to+anothe w:to+read w:to+say w:to+top w:treino w:trimme
      w:trocad w:troubl+page w:typed w:unders w:until+box w:v2 w:verify+it w:versio+of w:video
      w:vier w:visito w:visive w:volunt+need w:wait w:want+their w:we+need w:webp w:weeken
      w:weeken+| w:when+my w:whoeve w:work+out w:yester+s w:|+botao w:|+checko w:|+inject w:|+justif
      w:|+modulo w:|+nothin w:|+pause w:|+rename w:|+robo w:|+run w:|+scroll w:|+self w:|+snapsh
      w:|+someth w:|+sube w:|+sus w:|+token w:|+vista w:|+workfl
  - weight: 0.08
    features: >
      field:analytics field:payments manner:sweeping+ manner:wish+ w:accent+| w:accesi w:acopla
      w:all+other w:analyt w:anyone+who w:aplica+en w:arquiv+tempor w:articl+| w:as+they
      w:avalia+acopla w:bought w:by+side w:cada+vez w:call+| w:came w:can+use w:check+in w:clippy
      w:cobro w:code+come w:colour w:column w:coming+back w:como+| w:congel w:contad+de w:convit
      w:copiar w:cor w:cover+it w:crashe w:criar w:cup w:cup+into w:cup+| w:da w:de+al w:de+mi
      w:debug w:decoup w:dejalo w:descri+each w:descue w:design+screen w:dictio w:digita w:dist
      w:do+manual w:doc w:dropdo+| w:editin w:egg w:encryp+stored w:encuen w:end+up w:endere
      w:entrie w:escrib+test w:everyt+| w:faltam+teste w:family w:filtro w:five+star w:fix+typo
      w:fix+| w:for+recurr w:forget w:fuga w:fuga+de w:giro w:grande+| w:guarda+| w:guest w:halvin
      w:halvin+recipe w:hambur w:handin w:hay+fuga w:home+tab w:horari+| w:hoy w:i+forget w:i+get
      w:i+want w:if+so w:image+| w:img w:implic w:in+instal w:in+our w:in+search w:instal+sh
      w:into+one w:introd w:is+down w:is+free w:is+| w:landlo w:large w:leftov w:leitur+| w:listin
      w:llegue w:locall w:locall+| w:lower w:match w:matriz w:me+every w:method w:minuto+|
      w:mira+que w:mismo w:mode+for w:modo w:monoli+| w:move+it w:moved w:networ+| w:new+contri
      w:night w:no+idea w:no+tiene w:nombre+del w:non w:novo+| w:on+any w:on+both w:on+my w:opened
      w:orderi w:orderi+| w:page+so w:partit w:people+what w:people+who w:pixel+| w:plain+langua
      w:por+sms w:pres w:presen w:primer w:privat+| w:produc+review w:proof w:quem+foi w:queue+depth
      w:quoted w:recipe+turn w:record w:recycl w:red w:referr w:rellen w:renomb w:reques+is w:resolv
      w:restar+| w:resume w:rethin w:rompe w:rs+| w:s+| w:sale+en w:schema+| w:scope+| w:sectio
      w:seguin w:send+it w:she+could w:side+by w:since+last w:sirvan w:sixty w:slug w:src w:stall
      w:storef w:stream w:stripe w:svelte+| w:tabla w:table+to w:tamper w:tela+de w:telefo+de
      w:tell+people w:tem w:than w:they+do w:thread w:three+plan w:throw+when w:tiene w:to+change
      w:to+kick w:token+are w:tree w:tudo+| w:turn+out w:ultima w:ultima+actual w:unders+what
      w:up+how w:user+guide w:vai w:vuelva w:weekly w:were w:what+people w:who+know w:wire+it
      w:with+screen w:worked w:wrap w:xml+import w:zip w:zsh+| w:|+aluno w:|+calend w:|+da
      w:|+decoup w:|+dejalo w:|+docker w:|+duplic w:|+editar w:|+everyw w:|+faltam w:|+halvin
      w:|+hash w:|+leave w:|+mail w:|+media w:|+mira w:|+passa w:|+player w:|+profes w:|+renomb
      w:|+rethin w:|+server w:|+slug w:|+toolti w:|+versio w:|+voiceo
  - weight: 0.07
    features: >
      act:mend>other act:settle>checks field:credentials+ field:mobile+ field:system_structure
      field:system_structure+ field:system_structure? last:describe manner:unknowns manner:unknowns?
      w:00+| w:000 w:1+1 w:1+2 w:3d w:3d+| w:all+night w:altern+| w:ambien w:ante+que w:apagar
      w:aparec+no w:area w:argume w:around w:as+adr w:atuali w:automa+| w:back+after w:bad w:baja+|
      w:bar+| w:behalf w:billin w:both+| w:caduqu w:caixa w:call+in w:campo w:casa+| w:case+|
      w:certai w:charac w:charge+custom w:chave w:clase w:classe w:clave+| w:clinic w:coluna
      w:coming w:como+texto w:compil+| w:contai w:copia+| w:correc+it w:counte+as w:crea+pantal
      w:creati w:cree w:cree+| w:cuando+hay w:cuando+se w:cut+off w:day+they w:de+gasto w:de+horari
      w:de+leer w:de+lo w:de+outro w:decemb w:decide+how w:decode+| w:define+que w:delay
      w:delive+addres w:depend+| w:deposi w:design+it w:deslig+| w:device w:dialog w:do+for
      w:down+how w:durati w:edit+| w:end+of w:enlace w:env+var w:enviad w:estar w:everyb
      w:everyo+else w:expens w:fail w:fechar+| w:fica w:field+| w:find+export w:firefo
      w:first+versio w:fixa w:for+free w:for+just w:for+right w:for+that w:format+| w:fotogr
      w:fotogr+| w:four+copie w:from+math w:gate w:gate+| w:genera+| w:google w:greyed w:greyed+out
      w:guarda+histor w:has+wrong w:have+that w:health w:helper+return w:hidden w:i+keep
      w:import+from w:import+| w:in+its w:instru+| w:into+its w:into+three w:ipad w:it+all w:it+can
      w:it+with w:key+in w:last+week w:lay+it w:lector w:legend w:ligado+| w:linea+del w:loggin
      w:login w:mail+| w:march w:mas+de w:math w:math+random w:meetin w:mes w:meu w:mil w:mutati
      w:my+delive w:my+whole w:necesi w:new+user w:nobody+find w:nothin+check w:of+1 w:on+what
      w:on+with w:one+shared w:opcao w:other+websit w:our+own w:outra+pessoa w:para+lista w:para+que
      w:para+quem w:parte w:paso w:passwo+| w:path w:paused w:paused+| w:pedir w:people+use
      w:permis+| w:pharma w:picked w:pickin w:png w:podcas+| w:por+evento w:portal w:possib+|
      w:privad w:proper+| w:propia w:que+aviso w:que+ja w:quem+usa w:reconn w:record+it w:redo
      w:rehaz+pantal w:replac+| w:replay w:report+builde w:reset+email w:rest+| w:restab w:right+now
      w:route w:routin w:s+still w:salen+en w:say+why w:search+find w:search+my w:segfau w:send+|
      w:served w:short+| w:should+includ w:should+keep w:should+only w:show+nan w:shown w:size
      w:skip w:snapsh w:so+they w:soma w:some+other w:sort+it w:statu+is w:su+propia w:sub w:suban
      w:suppli w:surnam w:tangle w:tecla w:texto+| w:that+expire w:that+work w:to+hook w:to+match
      w:to+regist w:to+use w:todavi w:token+for w:troubl w:trust w:twilio w:unchan w:unchan+|
      w:unknow w:uno+con w:uns w:up+by w:up+when w:use+withou w:user+do w:var w:ve w:video+|
      w:visiti+some w:vote w:wait+| w:warnin+| w:week+off w:weight w:what+i w:wheel w:when+they
      w:who+s w:wiki w:wind w:wipe w:yaml w:you+are w:you+re w:|+accept w:|+alguie w:|+app
      w:|+arabic w:|+baixa w:|+desenh w:|+deslig w:|+durati w:|+expose w:|+forwar w:|+freela w:|+got
      w:|+grafic w:|+helper w:|+introd w:|+keyboa w:|+kill w:|+modelo w:|+mostra w:|+muestr
      w:|+nightl w:|+nobody w:|+open w:|+pantal w:|+port w:|+privat w:|+segfau w:|+send w:|+some
      w:|+survey w:|+tecla w:|+tempor w:|+two w:|+wind
  - weight: 0.06
    features: >
      field:identity+ w:1+4 w:7 w:acha w:agenda w:airflo w:along w:anidad w:anidad+| w:antigo+contin
      w:arabic w:are+four w:as+its w:at+which w:backwa w:backwa+| w:be+nice w:behalf+| w:being
      w:bien w:borrow w:both+set w:both+side w:bottom w:by+| w:c w:cada+clinic w:came+from w:caminh
      w:campo+de w:cashie w:centra w:centre w:choose+one w:clara w:clara+| w:cli+| w:clock+change
      w:codigo+por w:commit w:como+restau w:compro+de w:con+codigo w:consta w:contar w:copia
      w:copie+of w:core+import w:correo+de w:could+read w:could+use w:covera+for w:cual w:cual+|
      w:curl w:d+like w:dag w:dark w:date+with w:de+ajuste w:de+espera w:de+novo w:de+progre
      w:de+vez w:deixa w:dentro w:design+token w:die w:digit w:disagr w:distin+| w:do+editor
      w:do+menu w:do+modulo w:dos+person w:dua+veze w:en+cada w:en+mapa w:escala w:esta+abando
      w:estati w:exist w:expect w:expens+| w:expire w:export+| w:expose w:extrat w:factur w:factur+|
      w:falha w:faq w:filter+by w:flip w:foi w:folder+| w:footer w:for+me w:for+year w:found+|
      w:friday w:friday+| w:gem w:get+good w:girar w:graphq w:guia+de w:gzip w:haga w:hand+|
      w:has+been w:headph w:histor+tab w:hittin+send w:ids w:inicia w:is+none w:it+ought w:it+should
      w:it+use w:it+work w:iten w:janela w:juego w:just+fix w:kotlin+| w:lector+de w:leitur
      w:let+you w:link+do w:list+on w:listad w:listad+de w:lo+antigu w:lo+minimo w:manage w:manual
      w:mensaj w:mi+cuenta w:mientr w:millon w:millon+de w:mirror w:missin+from w:mistyp w:mode
      w:modo+oscuro w:monday+| w:monito w:monoli w:n w:nadie+encuen w:natura w:near w:ningue
      w:ningue+sabe w:no+compro w:no+distin w:no+nome w:no+reason w:nombre+de w:nomina+de w:not+tell
      w:nota+| w:notifi w:nuevo+| w:null w:object w:off+by w:office w:offlin+| w:ok w:only+me
      w:or+how w:order+table w:orient w:oscuro w:our+contac w:out+which w:pacien w:packet w:palett
      w:pantal+| w:parcei w:part+| w:partir w:party w:pasar+| w:paso+para w:paso+paso w:passin
      w:passke+| w:pela w:people+throug w:permit+export w:phone+number w:photo w:picker+| w:pictur+|
      w:pierde w:pista+| w:pointe w:ponla w:pool w:preset w:preset+| w:pressi w:presup w:presup+|
      w:pricin w:primei w:princi+| w:proban w:pull w:py+| w:python w:quai w:que+abre w:que+eu
      w:quicks+is w:raton w:read+only w:realis w:red+| w:redond+| w:reliab w:reliab+| w:reorde
      w:report+out w:reques+for w:reserv+| w:respec w:retrie w:sabien w:saida w:salvo+| w:say+invali
      w:script+| w:se+vea w:send+code w:sensor w:serve w:sessao+de w:sigue w:single+| w:sit w:so+it
      w:so+para w:somem w:song w:sortin w:spacin w:star+rating w:stretc w:sustit w:ta w:tem+que
      w:tempo+| w:them+for w:thi+projec w:tidy w:to+each w:to+field w:to+my w:to+postgr w:toml
      w:top+of w:torren w:transf+betwee w:type w:unused w:up+again w:up+as w:up+with w:v1 w:wander
      w:wareho+| w:webhoo+| w:when+you w:with+someth w:wizard w:workfl w:workin+| w:would+be w:z
      w:zoom w:|+acerta w:|+admin w:|+androi w:|+atuali w:|+cashie w:|+chart w:|+colour w:|+comand
      w:|+core w:|+cpf w:|+descob w:|+file w:|+for w:|+handle w:|+histor w:|+inheri w:|+instal
      w:|+kid w:|+long w:|+muda w:|+over w:|+page w:|+passin w:|+ponla w:|+public w:|+readme
      w:|+releas w:|+reorde w:|+respec w:|+resume w:|+revoke w:|+schedu w:|+speed w:|+statu
      w:|+substi w:|+task w:|+tidy w:|+tool w:|+trial w:|+untang w:|+viewer w:|+yet
  - weight: 0.05
    features: >
      act:make>other act:mend>checks field:embedded_systems+ field:interfaces_between_programs+
      field:privacy+ manner:wish manner:wish? w:24 w:30 w:4+0 w:95 w:aba w:about+one w:acabam
      w:aconte w:ago w:ago+still w:album+| w:along+with w:aluno w:amigo w:anythi w:apaga
      w:aparec+inteir w:apart w:app+decide w:app+talk w:are+just w:arm64+archit w:arquit w:as+button
      w:as+custom w:as+foto w:as+nota w:asking w:asking+| w:assert+| w:aviso+de w:ayuda w:basket
      w:bloque+| w:blurry w:board+usable w:body w:borra w:brief w:budget+| w:build+me w:built
      w:buyer+money w:caller w:cambio w:can+change w:can+never w:can+only w:cart+| w:case+sensit
      w:catalo+| w:catch+up w:change+my w:chunk w:clase+docume w:clicki w:clock+| w:close+tab
      w:code+block w:codeba+from w:come+out w:como+signo w:compra+| w:concer w:config+in w:consen
      w:conten w:contro+| w:copie+| w:corrig+errata w:cpf+dos w:crate w:cria+tela w:csv+| w:curl+|
      w:cursor+| w:dark+theme w:databa w:databa+| w:day w:dbt w:de+carreg w:de+iten w:de+otra
      w:de+produt w:de+saldo w:debe+tener w:decent w:delete+| w:depend+inject w:deploy+|
      w:descri+old w:discor w:do+client w:do+fuso w:doorbe w:dump w:each+run w:each+with w:earlie
      w:editen w:effect w:ejempl+de w:else+is w:em+servic w:emit w:empiez w:employ w:en+calend
      w:en+campo w:en+lector w:en+navega w:en+su w:en+titulo w:enemie w:entera w:especi w:esta+indo
      w:eviden w:examen+de w:exif w:exit w:explai+in w:fake+clock w:favico w:favori w:feed+reader
      w:ficam w:flatte w:for+arm64 w:for+managi w:for+remapp w:foto+dos w:from+any w:from+web
      w:front+door w:fuso w:fuso+horari w:global+single w:gps+positi w:gpx w:guesse w:guest+s
      w:handov w:help w:hit w:hold w:hold+buyer w:hook+it w:hoster+need w:hour+off w:hour+|
      w:http+client w:huge w:i+close w:i+only w:in+each w:in+user w:inclui+| w:indo w:ins
      w:into+order w:invita+| w:is+2 w:is+empty w:is+shown w:is+wrong w:it+as w:junta w:junta+as
      w:keepin w:leadin w:leadin+zero w:letra w:limita w:limite+| w:list+it w:list+of w:livre
      w:long+| w:look+blurry w:loop+| w:make+kanban w:malfor w:manage+| w:managi w:mao w:marca
      w:march+| w:mayore w:mayore+no w:member w:merge+two w:micros+| w:mid w:migra+para w:minute
      w:mistur w:mobile w:mod w:modelo+| w:modern w:money+until w:monoli+into w:monore+com w:move+to
      w:move+us w:mucho w:my+ex w:my+journa w:na w:nan+when w:narrow w:need+full w:nem w:nest
      w:never+be w:ni+se w:nightl+batch w:non+techni w:not+start w:nothin+stop w:nuevo w:num+monore
      w:num+servic w:number+at w:numero+en w:of+docume w:of+order w:ok+| w:on+disk w:on+is
      w:on+workin w:once+| w:one+i w:one+or w:one+slot w:ontem w:orient+| w:otra w:our+librar
      w:out+why w:over w:overwr w:packag+is w:page+where w:pagina+para w:paid w:painel w:para+client
      w:para+de w:passo+para w:pause w:pela+api w:people+with w:person+| w:perten w:pestan
      w:picked+up w:pickle+load w:plan+compar w:player+are w:podria+hacer w:poe w:point+at w:post+to
      w:primer+| w:progre+bar w:propio w:proxim+trimes w:prs w:puede+hacer w:q w:qr w:quanti
      w:que+adivin w:que+paso w:querer w:quital w:rara w:reacha w:recarg w:redese w:redsy
      w:regist+their w:reinte+| w:releas+note w:remapp w:remove+dead w:reorga+| w:repeti w:repite
      w:reposi+num w:requis+de w:restau+backup w:retry w:revoke+api w:reward w:rework+that
      w:right+to w:run+of w:runboo w:s+stored w:sabe+por w:safari w:sai w:saida+| w:sample
      w:scope+it w:scrape w:se+guarda w:search+engine w:securi+camera w:see+| w:segfau+on w:sensit+|
      w:sequen+| w:server+must w:servic+centra w:shadow w:share w:shortc w:should+get w:should+nest
      w:shut w:signo w:signo+raro w:silenc w:sitema w:some+of w:some+sort w:someon+s w:someon+to
      w:somewh+to w:son w:split+monoli w:start+with w:statu w:stay+in w:stdin w:stock w:stop+|
      w:stream+| w:subtit w:suma w:syntax w:taking w:tarde w:tarjet w:task+| w:tax w:te w:tempo+de
      w:tener+su w:termin+| w:that+all w:that+out w:that+would w:their+first w:their+gps
      w:they+arrive w:they+never w:though+it w:thread+into w:three+step w:three+| w:throug+gate
      w:throug+wall w:tighte w:timer w:titulo+de w:to+start w:toca w:tokeni w:traceb w:track
      w:track+| w:trata w:tre+vece w:tree+| w:trimes+| w:ts+| w:tsx w:turn+thi w:tv+| w:una w:up
      w:up+on w:url+for w:used w:userna w:valida+| w:ventan w:versio+| w:vez+de w:vez+que w:viewed
      w:vizinh w:voiceo+read w:vouche w:waitin w:walled w:walled+off w:we+call w:we+do w:we+pay
      w:web w:well+as w:what+else w:when+list w:with+code w:wrappe w:year+of w:you+| w:zoom+para
      w:|+acabam w:|+appoin w:|+cli w:|+clicki w:|+column w:|+contro w:|+debug w:|+encryp w:|+encuen
      w:|+enemie w:|+filter w:|+hasta w:|+health w:|+into w:|+invite w:|+librer w:|+manual
      w:|+modern w:|+nosso w:|+on w:|+pedido w:|+poe w:|+pueda w:|+quien w:|+quital w:|+re
      w:|+reserv w:|+select w:|+settin w:|+shop w:|+site w:|+suite w:|+suppor w:|+table w:|+thing
      w:|+tighte w:|+trata w:|+upload w:|+visiti w:|+webhoo
  - weight: 0.04
    features: >
      act:make>requirements act:mend>requirements field:mobile manner:settled manner:settled? w:100
      w:16+| w:3+12 w:40+000 w:acesso w:action w:adapte w:adapte+| w:adivin w:after+pastin w:agora
      w:all+twelve w:all+way w:alumno w:anonym w:ante+de w:antigu w:anybod+can w:anyone+with
      w:anyone+| w:api+with w:arabic+reader w:are+stored w:around+| w:arquiv+do w:async w:at+3
      w:at+once w:audio w:aware w:aware+call w:aws w:backof w:bad+| w:bank w:basket+| w:bat
      w:becaus+we w:beginn w:behavi w:bienve w:billio w:blocke w:browse+| w:build+from
      w:build+screen w:bundle w:busca+| w:by+editin w:by+red w:c+| w:cada+franqu w:cadena
      w:cadena+de w:caja w:callba+| w:can+refund w:can+try w:can+| w:card+number w:carve w:catalo
      w:caught w:cem w:centra+| w:chart+| w:choke w:choke+on w:clas+| w:clean w:clone w:clone+|
      w:closed+| w:closin w:code+on w:column+in w:com+mao w:come+in w:comma w:comple+en w:con+ejempl
      w:consol+| w:conver+codeba w:coordi w:core+| w:counti w:cpf w:crate+| w:cubre w:custom+to
      w:custom+twice w:custom+upload w:dado+de w:de+aceite w:de+api w:de+bienve w:de+digita
      w:de+fila w:de+grafic w:de+ler w:de+que w:de+redond w:de+tela w:decima w:decima+| w:del+pie
      w:deleti w:dentro+da w:descri+how w:design+| w:despue+| w:dice w:disabl w:disabl+after
      w:disk+| w:dni w:do+rodape w:docume+clone w:dollar w:domini w:domini+| w:donde+dueno w:dry
      w:dry+run w:easier w:easier+to w:editio w:elemen w:elige w:elija w:elija+que w:em+csv
      w:em+modulo w:emaili w:emplea w:en+json w:en+mi w:enable w:encryp w:engine+so w:enlace+del
      w:entien+| w:enviro+| w:erro+de w:error w:error+de w:estour w:evalua w:evalua+| w:even+when
      w:evento w:every+keystr w:everyo+just w:eviden+| w:exactl w:exactl+one w:execuc w:expira
      w:extend w:extens w:facil w:factor w:fall w:false w:false+| w:fan w:fase+| w:fifty
      w:fifty+time w:firing w:flicke w:flight w:float w:flood w:force w:foto+de w:frame+rate
      w:franqu w:free+accoun w:from+one w:from+second w:from+there w:from+url w:funcao w:game+is
      w:garant w:garant+que w:get+in w:get+them w:giro+tela w:give+me w:good+| w:has+finish
      w:have+it w:have+no w:have+to w:header+| w:high w:hostna w:hostna+| w:i+open w:id+in w:idle
      w:ignore+case w:in+inbox w:in+new w:in+projec w:in+spread w:in+throug w:includ+| w:indepe+|
      w:index+| w:ingest w:integr+test w:integr+| w:inteir+em w:intern+| w:ipad+| w:is+ignore
      w:is+on w:is+one w:is+set w:is+still w:it+possib w:it+right w:it+so w:itself w:itself+|
      w:just+add w:keystr w:keystr+| w:know+what w:knowin w:lento w:let+custom w:let+people w:letter
      w:letter+| w:librer+para w:libro w:libro+puede w:limit+| w:linter w:live+update w:lleval
      w:longer+exist w:lookup w:lose+their w:loud w:mailbo w:mal w:manual+| w:map+| w:markdo+render
      w:me+same w:meanin w:mejora w:member+s w:mensag w:mergin w:mergin+two w:meu+app w:mi+correo
      w:micros w:minimu w:mirar w:mongo w:mostra w:mouse w:mouse+| w:moved+betwee w:much+that w:mush
      w:my+machin w:my+pi w:nivel w:no+guia w:no+hay w:no+menu w:no+sabe w:node+16 w:noite w:not+be
      w:notifi+centre w:object+| w:of+our w:of+render w:off+from w:offer w:on+our w:on+window
      w:one+instal w:only+want w:only+what w:or+not w:organi w:our+instal w:our+markdo w:our+test
      w:out+with w:overfl w:pacien+| w:padrao w:page+in w:pantal+donde w:para+postgr w:part
      w:partne+| w:pastin w:patch+it w:paypal w:pdf+| w:pedind w:people+can w:persis w:person+s
      w:pod w:pode+enxerg w:pon+numero w:porta w:postin w:prd+for w:precis+aceita w:pricin+page
      w:privat+note w:proble w:proble+| w:profes w:profil w:projec+file w:propia+base w:prueba+de
      w:prueba+| w:punto+| w:pupil+| w:pytest+| w:quando+giro w:que+esta w:que+le w:quitar w:rate
      w:re+render w:read+everyt w:readab w:really+came w:recent w:recomp w:recrea w:reestr
      w:refere+from w:refere+| w:regist+aparec w:render+entire w:repeat w:resizi w:respon
      w:respon+to w:restri w:restru w:retorn w:revoga w:rework+it w:rewrit+it w:right+after w:rss
      w:run+headle w:run+whatev w:runboo+for w:s+parcel w:sala w:salida w:salon w:scan w:scramb
      w:scroll+past w:se+pierde w:second+| w:secret w:sequen w:servic+de w:servid+de w:sesion+de
      w:sesion+| w:sessio+timer w:severa+| w:sh+| w:share+sheet w:shop+s w:should+talk w:show+it
      w:show+them w:shown+only w:sign+in w:signat w:signed+in w:signed+out w:signup w:siguie
      w:simpli+it w:skippe w:slack w:slot+| w:smalle w:so+on w:so+people w:sola w:sold w:some+people
      w:somewh+| w:spend w:spill w:sqlite+| w:state+in w:stdin+| w:stick w:strang w:strang+can
      w:suport w:suspen w:telefo+| w:ten+| w:tener w:test+provin w:test+that w:teste+de
      w:teste+garant w:that+list w:that+no w:that+take w:that+up w:their+| w:theme+| w:thin w:throwi
      w:thumbn+| w:time+out w:timest w:timezo w:timezo+aware w:to w:to+3 w:to+anybod w:to+left
      w:to+mush w:to+stay w:toda+vez w:toggle+in w:token+do w:token+in w:traceb+| w:transp w:traz
      w:trimes w:true+| w:tuesda w:turma w:turma+| w:turn+it w:turnin w:twelve+packag w:two+pixel
      w:undo+| w:update+readme w:url+can w:use+to w:user+how w:utcnow w:variav w:versao w:versio+1
      w:visa w:vitest w:vitest+| w:way+for w:we+got w:webhoo+de w:websoc w:well+| w:went+out
      w:who+they w:window+| w:with+fake w:withou+mouse w:wrappe+| w:wrote w:x w:ya w:you+in
      w:|+accoun w:|+acresc w:|+area w:|+audio w:|+blocke w:|+browse w:|+calcul w:|+carve w:|+codigo
      w:|+config w:|+consol w:|+ctrl w:|+curren w:|+depend w:|+editor w:|+elige w:|+even w:|+event
      w:|+extrac w:|+fail w:|+form w:|+have w:|+hoy w:|+lab w:|+langua w:|+lexer w:|+limit
      w:|+limita w:|+lleval w:|+loggin w:|+mas w:|+mejora w:|+memori w:|+mergin w:|+mi w:|+mobile
      w:|+ningue w:|+one w:|+otra w:|+parser w:|+plu w:|+plug w:|+pressi w:|+projec w:|+pupil
      w:|+reestr w:|+rent w:|+restri w:|+retry w:|+sale w:|+same w:|+saving w:|+script w:|+secret
      w:|+siguie w:|+single w:|+sold w:|+somewh w:|+staff w:|+suspen w:|+svg w:|+tag w:|+tela
      w:|+templa w:|+test w:|+that w:|+thumbn w:|+traili w:|+twilio w:|+widget
  - weight: -0.04
    features: >
      field:user_interfaces w:about w:about+it w:actual+exerci w:aftern w:ajuda w:alguem w:all+use
      w:anywhe w:aqui w:avatar+upload w:barcod w:betwee w:big w:bill+| w:branch w:by+what w:cadast+|
      w:camara w:can+we w:candid w:card+or w:carrin w:codeba w:column+| w:come+up w:como+deberi
      w:conseg+ler w:consul+| w:convie w:course+| w:danger w:dato+de w:de+contro w:de+devolu
      w:depend w:devolu w:diga w:done+| w:dua+pessoa w:earn+place w:ele w:enrolm w:entry w:escena
      w:esquec w:europe w:existe w:export+or w:flaky w:flat w:fly w:fly+| w:fortun w:funcio
      w:good+enough w:grey w:he w:hole w:how+could w:i+sell w:icon w:in+export w:inicio+| w:is+right
      w:is+thi w:it+sound w:journe w:know+where w:locked+note w:make w:me+if w:me+your w:migrac+|
      w:migrat w:minha w:mundo w:must w:must+not w:my+locked w:nada+| w:node w:on+phone w:or+should
      w:out+where w:packag+count w:para+mostra w:parent+portal w:passo+| w:pay+for w:pessoa w:pivot
      w:plan+only w:plano+gratui w:pouca w:priori+backlo w:public w:que+entra w:que+escena w:que+foi
      w:quiero w:ready w:remind+| w:resche w:revise w:s+patien w:saber w:sair w:scenar+for
      w:see+each w:self+hosted w:senha w:setup w:so+na w:socio w:solo+quiero w:source+of w:strate
      w:sugges+how w:test+in w:that+two w:there+are w:there+| w:these+icon w:thi+pr w:to+achiev
      w:to+double w:to+me w:to+take w:todo+mundo w:transa w:transl w:tutori+| w:type+| w:view+of
      w:vivo w:vue w:want+my w:we+build w:we+have w:we+want w:what+custom w:what+parent w:whatsa
      w:where+we w:whethe+there w:whethe+they w:which+librar w:wrong+thing w:zone+| w:|+aguant
      w:|+cache w:|+code w:|+come w:|+especi w:|+lot w:|+nos w:|+redi w:|+render w:|+resolv
      w:|+revise w:|+see w:|+typo w:|+vivo
  - weight: -0.05
    features: >
      act:ask>decisions field:observability? w:2 w:aa+| w:acresc w:any+custom w:arquit+| w:at+thi
      w:backen w:barcod+| w:bit w:bookin+| w:by+hand w:calmer w:calmer+layout w:can+i w:can+reach
      w:check+whethe w:checko w:ci w:click+| w:client+| w:cluste+| w:como+voce w:conclu w:contra+say
      w:correc w:cortam w:could+blind w:could+do w:deberi+probar w:delive+slot w:desenh+arquit
      w:do+to w:doe+anythi w:doe+| w:each+has w:else w:en+calcul w:enrolm+| w:entra+| w:failed+|
      w:fiable w:find+where w:flask w:forgot+passwo w:from+browse w:fronte w:habria w:habria+que
      w:hay+| w:health+record w:how+do w:how+far w:if+someon w:infini+scroll w:is+finish w:it+claim
      w:it+doe w:jogo w:keep+asking w:laptop+| w:let+third w:lista w:manipu w:matric w:memory+|
      w:micros+siendo w:migrat+from w:mornin w:my+eye w:nessa w:offlin w:on+every w:on+raspbe
      w:option+are w:or+just w:out+wrong w:pago w:panel+de w:paper+only w:para+probar w:partie
      w:perde w:place+| w:propoe+arquit w:propos+| w:prove w:que+cortam w:que+precis w:que+tocar
      w:quicke w:reach w:remind+schedu w:reorga w:s+releas w:senha+| w:separa+| w:siendo w:sincro
      w:sketch+how w:sku w:solo+diagno w:son+fiable w:stage+| w:storie+for w:stumbl w:stumbl+|
      w:survey w:symbol w:tap w:tempor w:thermo w:thief w:third w:three+servic w:throug+it w:to+feel
      w:tool+| w:trocar+senha w:tutor w:unzip w:vendor+| w:verdic w:wcag w:wcag+aa w:weird w:what+do
      w:what+each w:where+it w:where+would w:wordin+| w:write+it w:yet+| w:|+contra w:|+data
      w:|+descri w:|+driver w:|+essa w:|+given w:|+only w:|+plain w:|+sin w:|+son w:|+transl
  - weight: -0.06
    features: >
      act:compare>designs act:make>decisions w:80+000 w:acepta+| w:achiev w:acros w:anunci+|
      w:are+they w:arrow w:at+checko w:atende w:barra+latera w:becaus w:branch+agains w:celula+|
      w:check+if w:como+modela w:como+se w:compar+| w:con+dato w:confir+it w:criter+on w:criter+|
      w:crumpl w:databa+that w:dato+con w:de+imagen w:de+sistem w:detail w:dia w:doi w:doi+|
      w:draft+| w:each+| w:en+produc w:es w:etique w:event w:event+table w:ever+get w:expres+parser
      w:for+exchan w:for+order w:for+small w:format+for w:gato w:gato+| w:get+it w:handwr+delive
      w:hosted w:hover w:how+would w:imagen w:in+here w:intera w:it+read w:kb w:label w:latera
      w:layer w:layout+for w:locals+| w:made w:mano w:mapa w:marco+| w:mejor w:met w:met+or
      w:meu+jogo w:millio w:modulo+| w:music w:my+next w:my+wall w:new w:ningue+acha w:not+asking
      w:not+do w:nova w:objeti w:of+memory w:on+paper w:one+custom w:our+error w:our+user
      w:outro+usuari w:over+three w:overvi w:own+| w:packag+| w:paper w:passwo+flow w:people
      w:people+see w:pi w:planil+| w:pondri w:por+outro w:prepar w:promis w:que+fica w:quote
      w:read+our w:remind w:restau w:ruff w:run+it w:schema w:se+passar w:see+first w:simple w:sin
      w:sincro+| w:size+| w:social+| w:sprint+| w:teste w:tester w:that+run w:there+standa
      w:they+are w:think+it w:time+zone w:timeta w:to+| w:ver w:vue+| w:we+keep w:when+order
      w:will+be w:write+one w:|+ante w:|+bad w:|+objeti w:|+point w:|+prueba w:|+pull w:|+sync
  - weight: -0.07
    features: >
      act:devise>checks act:devise>requirements w:20 w:about+to w:acceso w:alguem+conseg w:algun
      w:are+to w:area+do w:assist w:at+what w:be+| w:become w:before+any w:branch+| w:breaki w:ci+|
      w:commen w:conta+de w:crafte w:cron w:curren+| w:custom+would w:demasi w:depend+on w:do+with
      w:drag w:editor+for w:ela w:email+to w:fallan w:file+in w:for+search w:game w:gasto w:guessi
      w:here+| w:i+d w:in+as w:in+editor w:invite w:is+suppos w:keep+it w:link+de w:logado w:losing
      w:mi+app w:mismat w:modela w:money w:more+than w:mornin+| w:must+have w:my+recipe w:odd
      w:on+small w:one+per w:only+have w:orm w:overni w:people+to w:pesqui w:plan+de w:precio
      w:price+| w:printe w:procur w:promis+| w:pull+reques w:que+cambia w:que+hacer w:read+| w:redi
      w:rent+remind w:run+on w:save+file w:scroll w:se+perde w:seeing w:sei w:so+much w:so+that
      w:solo w:substi w:text+in w:them+into w:there w:there+s w:they+see w:third+partie w:tiempo
      w:to+get w:tracke+offer w:ui w:user+storie w:we+only w:what+doe w:with+what w:with+| w:wordin
      w:|+avalia w:|+invest w:|+link w:|+quero
  - weight: -0.08
    features: >
      act:ask>requirements field:dependencies field:outside_services+ w:access w:any+way
      w:anythi+about w:aos w:avalia w:awkwar w:baixar w:bigges+custom w:buyer w:card+| w:clear
      w:click w:comple+| w:comput w:contai+| w:css w:de+acepta w:de+pedido w:de+trocar w:deberi
      w:draw+up w:email w:emitir w:emitir+nota w:epic w:epic+into w:etapa+| w:every+module
      w:for+public w:had w:holida+| w:it+lose w:item w:kiosk w:lectur+| w:lista+de w:lista+|
      w:lo+que w:look+into w:me+where w:move+over w:mudari w:na+api w:nat w:naviga w:next+six
      w:nivei w:not+| w:offer+them w:other w:our+bigges w:overni+| w:para+emitir w:petici
      w:petici+de w:portat w:portug w:propon+como w:que+deberi w:queda w:read+up w:reader+user
      w:releas+candid w:report+only w:reposi+| w:restau+| w:sair+do w:saying w:seguro w:set
      w:should+offer w:sketch+it w:spread w:stop w:sugges+friend w:suppor+want w:ten w:ten+minute
      w:test+plan w:teste+do w:travel w:untang w:us+to w:vendor w:venta w:was w:wasm w:where+should
      w:would+| w:write+requir w:yoga w:|+de w:|+four w:|+hand w:|+idea w:|+onde w:|+under
  - weight: -0.09
    features: >
      w:aponta+proble w:arquit+de w:aument w:behavi+| w:binary w:can+keep w:compan w:comple
      w:de+correo w:doe+that w:ele+| w:email+from w:errado w:estava w:estava+logado w:faz+sentid
      w:filesy w:fine w:for+handwr w:form+is w:gb w:glove w:glove+| w:going+back w:happen+in
      w:haz+que w:in+code w:it+let w:ja+estava w:leitor w:leitor+de w:let+partne w:list+what
      w:listin+page w:log+in w:logado+contin w:mode+| w:more+social w:nurse+s w:on+each w:opcion
      w:open+source w:pager w:pantal+de w:planne+| w:playli+| w:poke w:portad w:precio+| w:printi
      w:probar+mano w:provid w:que+caso w:quem+ja w:quero+so w:quiet w:read w:recipe w:recurr
      w:respon+| w:risky w:s+api w:saca w:saving+| w:set+| w:ship+these w:should+pickin
      w:small+screen w:smoke w:so+we w:someth+is w:sprint w:ten+second w:tengo w:text w:than+it
      w:thing+on w:three w:tiene+sentid w:to+their w:untang+them w:volunt w:wear w:wear+glove
      w:weekly+| w:who+has w:widget w:work+with w:|+also w:|+arrow w:|+aument w:|+averig w:|+licenc
      w:|+pesqui w:|+saca w:|+wareho
  - weight: -0.1
    features: >
      act:ask>documents act:compare>other field:accessibility? w:abre+app w:adr w:app+pela
      w:archit+| w:ask+| w:both w:browse w:build+| w:bus+| w:care w:caso+raro w:cheape w:compar
      w:compro+para w:couple w:da+pra w:de+inicio w:deberi+vivir w:design+our w:draw w:duckdb
      w:em+que w:fala w:fecha w:find+me w:fixed w:fluxo w:for+one w:gift w:grow w:grown
      w:hand+before w:hora+| w:how+well w:i+need w:idea+| w:in+docume w:in+review w:is+too w:key+|
      w:left+in w:lote w:matter w:matter+| w:more+| w:music+player w:my+downlo w:my+note w:nobody
      w:not+instal w:not+port w:nota+fiscal w:of+scope w:one+databa w:one+go w:ordena+por w:partne
      w:perigo w:port+anythi w:progra w:que+situac w:reason w:reconc w:regrou w:revisa+si w:salari
      w:set+with w:setup+| w:situac w:take w:techni w:test+button w:that+s w:there+any w:throug+by
      w:transf w:vivir w:voce w:vulner+| w:walk w:well w:what+someon w:who+lost w:with+per
      w:withou+breaki w:|+dime w:|+leitor w:|+or w:|+packag w:|+reconc w:|+regrou w:|+securi
      w:|+someon
  - weight: -0.11
    features: >
      field:product_planning+ w:all w:altern+hay w:androi w:anothe+s w:anyone w:averig w:banco
      w:board w:comput+on w:con+teclad w:dame+lista w:dato w:de+reserv w:de+sms w:deserv
      w:differ+way w:dime w:doctor w:docume+it w:done+mean w:drag+| w:edge w:especi+| w:famili w:few
      w:fila w:improv w:inside+our w:jwt w:line+betwee w:live+in w:logic w:lost w:mean+for
      w:multi+region w:next w:nota w:outsid w:pagina+de w:pas w:patche w:platfo+| w:power+user
      w:probar+en w:que+altern w:review+my w:s+data w:saved w:scenar w:screen+| w:should+we
      w:should+| w:si+es w:solo+con w:someon w:spread+| w:teclad w:teclad+| w:that+keep w:them+in
      w:to+servic w:too+much w:touche w:tudo+que w:vamo w:what+done w:what+person w:|+group
      w:|+plante w:|+schema w:|+tengo
  - weight: -0.12
    features: >
      w:2+millio w:43 w:agree w:alguie w:approv+| w:are+three w:as+altern w:back+in w:bigges
      w:bookin w:cancel+| w:come w:comerc w:contra+| w:del+client w:dia+| w:disena w:dividi
      w:donde+se w:down+to w:draw+line w:easy w:esta+petici w:exclui w:findin+only w:fluxo+de
      w:fosse w:free+weeken w:fuera w:gap w:get+back w:go+back w:here+s w:in+produc w:it+be w:it+for
      w:keep+going w:launch+| w:layer+| w:leafle w:lectur w:look w:nossa w:nosso w:pausa w:pausa+|
      w:pdf+librar w:pensam w:pick+up w:por+que w:precis+de w:priori+esta w:prueba+para w:put+them
      w:queda+fuera w:quiero+que w:report+page w:retry+logic w:rich w:rich+text w:see w:separa
      w:servic+| w:should w:subscr w:sus w:table+or w:text+editor w:vale+pena w:versu w:vulner
      w:we+are w:what+to w:with+react w:|+convie w:|+disena w:|+fecha w:|+findin w:|+give w:|+pensam
      w:|+quai w:|+regist w:|+vale
  - weight: -0.13
    features: >
      w:abused w:abused+| w:algo+que w:backen+| w:busca+librer w:casa w:com+as w:concre w:concre+que
      w:critiq+it w:dado+pessoa w:date+that w:diagno+| w:do+anunci w:double+| w:elixir w:for+app
      w:for+thi w:happen+when w:impost w:impost+| w:invali w:it+easy w:just w:keyclo+| w:know+it
      w:le w:librar w:librar+| w:metade w:nota+de w:ocr w:of+thing w:on+using w:open+issue w:outbox
      w:pague w:planti+| w:power w:publis+event w:que+es w:quebra w:read+file w:recurr+event
      w:review+how w:rewrit w:romper w:s+test w:say+what w:shift+| w:should+not w:side w:someth+|
      w:that+it w:thing+to w:told w:us+| w:user+| w:using w:vale w:we+re w:what+exist w:where+to
      w:work w:would+fit w:yes w:yes+| w:|+break w:|+concre w:|+error w:|+new w:|+sem w:|+settle
      w:|+tiene
  - weight: -0.14
    features: >
      w:19 w:aos+pouco w:api+de w:at+first w:bun w:calcul+| w:can+they w:charge w:compra w:corrid
      w:cron+| w:de+pago w:de+tarea w:desist w:diz w:do+carrin w:do+we w:edge+case w:entre w:even
      w:event+| w:feel+on w:fine+| w:fixed+| w:galler w:gift+card w:hacer+| w:hesita w:is+so
      w:lost+their w:making w:marked w:mesmo w:model+| w:nice w:of+what w:on+one w:one+at w:or+right
      w:ordem w:planni w:pouco w:pouco+| w:quero+opinia w:recipe+box w:regrou+it w:result w:salvo
      w:slice w:so+lista w:source w:speed w:their+phone w:though+| w:throug+bookin w:throug+how
      w:use+it w:vanish+| w:vez+| w:we+ve w:|+collec w:|+folk w:|+teache w:|+there w:|+todo
  - weight: -0.15
    features: >
      field:cloud_costs? w:again w:archiv w:before w:bill w:boton w:bus w:celery w:cosa w:cut
      w:de+dato w:de+portad w:del w:desenh+fluxo w:deve+ficar w:do+| w:escopo+da w:etique+| w:findin
      w:from+other w:fun+| w:gps w:help+me w:import+de w:is+that w:it+by w:it+goe w:list+edge
      w:me+to w:messag w:model+for w:money+| w:motore w:motore+de w:node+| w:nuestr+modelo w:of+api
      w:one+free w:origin w:orm+| w:pi+5 w:previe w:propoe w:rein w:rein+it w:rough w:s+clear
      w:single w:teste+| w:thi+| w:ticket+| w:try+| w:whispe w:|+draft w:|+failed w:|+find w:|+free
      w:|+make w:|+map w:|+propoe w:|+rein
  - weight: -0.16
    features: >
      w:be w:before+anyone w:binary+| w:break w:bring+in w:buildi+| w:busine+rule w:by+custom
      w:claim w:collec w:de+client w:de+usar w:diz+que w:ecra w:electr+for w:etapa w:fact w:falar
      w:geocod w:github+| w:growin+| w:in+json w:invali+| w:invent w:is+single w:join w:json+column
      w:keyclo w:left+| w:me+out w:meio w:meio+do w:need+to w:no+patche w:of+it w:or+electr w:or+one
      w:para+valida w:patche+| w:prefer+| w:printi+| w:quero+sua w:razona w:relato w:reques+from
      w:run+throug w:say w:school w:should+they w:should+try w:split+it w:storie+| w:style
      w:tauri+or w:thing+we w:twelve+column w:usa w:useful w:walk+me w:walk+throug w:we+actual
      w:we+start w:well+enough w:with+cost w:would+not w:wrappi w:you+change w:|+check w:|+drop
      w:|+por w:|+printi w:|+rewrit w:|+slice w:|+transf
  - weight: -0.17
    features: >
      act:examine>decisions w:algo+de w:api+| w:asked w:avalia+se w:barra w:become+its w:behave
      w:call+it w:can+meilis w:check+you w:conseq w:conseq+| w:cupon w:dar w:de+comuni w:de+migrac
      w:define w:detect w:do+about w:esquem w:get+us w:github w:heroku w:hurt+| w:into+small
      w:mai+claro w:maplib w:maplib+para w:me+how w:meilis+cope w:on+train w:one+run w:para+conver
      w:pena w:per+custom w:plausi w:plausi+| w:price w:que+produt w:route+| w:seller w:settle
      w:solved w:sort+out w:star w:state+for w:sua w:svelte w:that+| w:train+| w:trip+up w:view+for
      w:where+they w:|+com w:|+name
  - weight: -0.18
    features: >
      act:settle>requirements w:0+| w:auth0 w:auth0+| w:break+my w:busca w:card+detail w:case+for
      w:compar+keyclo w:cuenta w:custom+keep w:de+homolo w:de+mapa w:divisa w:drive w:ejecut
      w:for+no w:forty w:go+wrong w:go+| w:habit w:handwr w:histor+| w:homolo w:i+do w:if+that
      w:myself+| w:newsle w:option w:pago+| w:perceb w:printe+| w:probar+| w:propos+how w:really
      w:report w:rival w:scroll+| w:sessio+| w:six+month w:spring w:to+first w:vanish w:varia
      w:we+know w:|+are w:|+auth0 w:|+double w:|+explai w:|+five w:|+star w:|+where
  - weight: -0.19
    features: >
      act:compare object:designs w:bring w:can+ship w:claim+to w:claro+| w:cofoun w:did w:distin
      w:do+in w:doming w:doming+| w:electr w:enumer w:finish w:haz w:land w:my+cofoun w:myself
      w:nurse w:our+| w:partid w:people+| w:pick+| w:prefer w:say+yes w:second+opinio w:shorte
      w:should+do w:show+people w:someon+else w:staff+wear w:stand+out w:though w:to+do w:to+put
      w:up+| w:upgrad+| w:usar w:wareho+staff w:what+might w:|+as w:|+enumer w:|+guarda w:|+haz
      w:|+record w:|+seller w:|+tauri
  - weight: -0.2
    features: >
      act:describe>other w:anadir w:api+key w:at+anothe w:atuali+do w:codigo+de w:commen+|
      w:cuenta+| w:defini w:descar w:do+agenda w:ella w:estan w:explai w:explai+how w:from+our
      w:fuera+| w:game+| w:invest+que w:live w:me+checkl w:meilis w:metric w:multi w:nadie w:nice+|
      w:not+say w:offlin+mode w:para+atuali w:paste w:paste+one w:portad+| w:push w:raspbe
      w:raspbe+pi w:resolv+isso w:s+right w:tracki w:value w:van w:video+call w:visor w:visor+de
      w:what+happen w:wishli w:writte w:|+archiv w:|+con w:|+estoqu w:|+qual w:|+take
  - weight: -0.21
    features: >
      w:again+| w:arma w:beat w:caso+limite w:codigo w:custom+| w:define+escopo w:done w:entend
      w:for+offlin w:in+for w:issue+| w:ledger+to w:limite w:look+at w:me+honest w:no+one w:one+in
      w:order w:pasar w:player w:se+entien w:semana w:sharin w:someth+i w:tauri w:value+| w:van+|
      w:vended w:what+we w:whatev+get w:|+arma w:|+before w:|+define w:|+levant w:|+never
  - weight: -0.22
    features: >
      w:approv w:as+opcoe w:b w:call w:cero w:checkl+for w:compan+| w:comuni w:could+go w:de+etique
      w:do+lancam w:down+what w:each+releas w:em+requis w:estoqu w:featur+reques w:for+new w:log+|
      w:mislea w:nasty w:opcoe w:platfo w:plenty w:revenu w:rewrit+or w:s+mislea w:shift w:show+|
      w:think+of w:to+add w:to+try w:wrong+| w:|+design w:|+draw w:|+keep
  - weight: -0.23
    features: >
      w:averig+si w:come+back w:cope w:count+as w:develo w:differ+thing w:dos+| w:faz w:ficar
      w:find+free w:hand+off w:here+are w:hurt w:item+| w:kill w:on+empty w:para w:para+| w:produt
      w:quero w:sacar w:seven w:state w:subscr+| w:train w:valida w:|+aponta w:|+se w:|+set w:|+so
  - weight: -0.24
    features: >
      act:examine>designs w:any w:bateri w:caso w:como w:con+cada w:con+sus w:de+barra w:de+compro
      w:de+usuari w:defini+| w:design w:entreg w:expres w:goal w:grant w:in+| w:it+feel w:lodash
      w:me+what w:modelo w:para+eu w:passar w:passar+por w:seat w:small w:storag+layer w:where+are
      w:|+bateri w:|+prepar
  - weight: -0.25
    features: >
      w:audito+de w:beta+| w:bill+double w:dame w:everyo w:flow+for w:from+forum w:get+at w:in+my
      w:ingres w:like+our w:make+thi w:nuestr w:of+them w:ought+to w:out+what w:out+whethe w:phase
      w:phase+| w:sale w:site+| w:temo w:texto w:try+on w:twelve w:upgrad w:|+busca w:|+cada
      w:|+dame w:|+e w:|+existe
  - weight: -0.26
    features: >
      act:settle>decisions field:operations w:arregl w:bug+| w:conver+de w:criter w:group+them
      w:helped w:how+much w:i+wish w:into+piece w:into+storie w:it+need w:lo w:new+onboar w:nine
      w:nothin+| w:piece+we w:point+out w:prueba w:que+pide w:real w:someon+who w:stage w:templa
      w:to+answer w:we+ll w:|+arregl w:|+out w:|+price
  - weight: -0.27
    features: >
      w:cope+with w:dashbo w:divide w:down w:entreg+| w:failed w:forum w:in+order w:levant w:mock+up
      w:public+api w:que w:reques+| w:school+| w:scope w:so+quero w:spec+for w:templa+|
      w:though+they w:tool w:volta
  - weight: -0.28
    features: >
      manner:later manner:later? w:budget w:cada+uno w:de+public w:how+we w:hundre w:is+missin
      w:it+in w:keep w:llegar w:llegar+ver w:meno w:no+se w:plante w:qual w:requir+for w:screen+from
      w:should+see w:terraf w:trial w:|+eu w:|+push
  - weight: -0.29
    features: >
      w:active w:arregl+| w:can+be w:codigo+| w:coding+| w:could+one w:cumple+criter w:del+ticket
      w:demo w:donde w:estado w:etsy w:etsy+s w:from+my w:gantt+view w:go w:have+look w:honest
      w:hostin w:in+chat w:migrac w:modulo+de w:of+thi w:ought w:podem w:primei+| w:rama w:rank+them
      w:report+| w:semana+| w:servid+| w:some w:to+break w:util+| w:with+that w:|+loyalt
  - weight: -0.3
    features: >
      w:agenci w:cada w:de+codigo w:empty+dashbo w:featur+| w:gantt w:hardly+any w:hazlo w:lancam+|
      w:left w:log w:of+trial w:plenty+of w:runner w:sale+| w:scheme w:se+perdem w:sentid w:stand
      w:take+it w:think+throug w:too w:transf+isso w:turn w:whethe+it w:|+empty w:|+hazlo w:|+plenty
      w:|+shortl w:|+walk
  - weight: -0.31
    features: >
      w:data+model w:estima w:folk w:for+us w:goal+| w:intere+| w:licenc w:loadin w:m+tempte
      w:me+which w:my w:planne w:priori+| w:shop w:tempte w:tempte+to w:thing+| w:two+| w:work+|
      w:|+no
  - weight: -0.32
    features: >
      w:amenaz w:atacar w:bate+com w:beta w:busca+provee w:cenari w:client w:cost w:de+prueba w:deve
      w:garden w:includ+what w:ingres+| w:missin w:model w:notice w:perdem+| w:provee+de w:que+isso
      w:que+se w:recorr w:script+into w:securi w:trying w:verifi w:waitli w:went w:why w:|+estamo
      w:|+i
  - weight: -0.33
    features: >
      act:examine>checks w:app w:decide+| w:del+modulo w:desemp w:feel w:for+shift w:metric+for
      w:not+know w:onboar w:recurr+| w:relato+| w:too+| w:|+help w:|+please w:|+quebra
  - weight: -0.34
    features: >
      manner:vague manner:vague? w:change+that w:client+en w:de+pantal w:earn w:en+servid
      w:feel+like w:for+our w:if+we w:it+take w:journa w:mai+intere w:modulo w:refund w:region
      w:repart w:si w:|+divide w:|+go
  - weight: -0.35
    features: >
      w:1+0 w:analis w:averag w:cancel w:collec+| w:dashbo+| w:de+punto w:demo+| w:how+should
      w:invoic w:nobody+notice w:nunca w:one+invoic w:planti w:pr+| w:progra+de w:punto w:que+probar
      w:runner+| w:say+whethe w:search+| w:shortl w:si+rama w:succes w:teache w:we+can w:|+opinio
  - weight: -0.36
    features: >
      w:chat+| w:checko+| w:double w:forum+| w:group w:growin w:landin w:landin+page w:level+|
      w:market w:me+manual w:negoci+de w:order+in w:queria w:table+for w:|+any w:|+queria
  - weight: -0.37
    features: >
      act:alter>documents act:examine w:coding w:finish+| w:it+to w:modelo+de w:much w:pedido
      w:sua+opinia w:want+someth w:when+it w:will w:|+other
  - weight: -0.38
    features: >
      w:bate w:by+how w:claro w:empty+| w:it+go w:ordena w:perdem w:piece w:que+podria w:talk
      w:tap+to w:to+show w:what+could w:why+| w:worth w:|+cut w:|+nadie
  - weight: -0.39
    features: >
      act:ask>designs w:brasil+| w:confer w:cumple w:do+someth w:enough w:for+notifi w:gone
      w:how+you w:invoic+| w:is+gone w:preco w:provee w:say+it w:three+differ w:uno+| w:|+look
      w:|+though
  - weight: -0.4
    features: >
      w:better+| w:can+do w:checkl w:con+please w:empty w:for+real w:look+| w:loyalt+scheme w:month
      w:movil w:plano w:plant w:social w:soport w:star+keep w:teache+say w:they w:|+client w:|+pro
  - weight: -0.41
    features: >
      act:ask>checks w:back+to w:chat w:do+what w:estoqu+| w:for+four w:no+| w:onde w:opinia+|
      w:pedido+| w:porfa w:porfa+| w:winter w:write+spec w:|+revisa
  - weight: -0.42
    features: >
      act:alter>requirements w:backlo w:fila+entre w:mas+client w:opinio w:other+is w:raise
      w:whatev+is w:win w:|+raise w:|+three w:|+turn
  - weight: -0.43
    features: >
      field:security field:security? w:consid w:em w:lancam w:level w:someho w:someho+| w:whatev
      w:|+consid w:|+diz
  - weight: -0.44
    features: >
      act:ask>other w:deal+with w:eu w:feria w:monta w:nosotr w:our w:propon w:renew w:right+there
      w:someth+fun w:to+renew w:|+monta w:|+propon
  - weight: -0.45
    features: >
      w:bug w:draft w:en+boton w:en+client w:entien+mejor w:este w:give+teache w:i w:invest+|
      w:launch w:opinio+on w:runtim w:say+they w:someth+for w:usabil w:vs w:word
  - weight: -0.46
    features: >
      w:api w:diagno w:escopo w:guarda w:into+ticket w:java w:pedido+de w:region+| w:take+seven
      w:they+d w:view+| w:where w:|+faz
  - weight: -0.47
    features: >
      w:before+we w:brasil w:daily w:entien w:in+it w:might w:movil+| w:real+| w:say+which w:shop+|
      w:we w:|+change
  - weight: -0.48
    features: >
      w:aponta w:pro+| w:react+| w:ticket w:trial+| w:|+sugges
  - weight: -0.49
    features: >
      w:bigger w:bigger+compan w:blueto w:probar w:summer w:write+adr w:|+recorr
  - weight: -0.5
    features: >
      w:keep+growin w:land+on w:ll+do w:loadin+| w:threat w:threat+model w:touch w:what+should
      w:|+me w:|+threat
  - weight: -0.51
    features: >
      w:love w:option+for w:per w:queria+que w:which w:|+just w:|+solo
  - weight: -0.52
    features: >
      act:write>requirements w:ayudam w:esse w:estamo w:free+| w:out+from w:requis+| w:solve w:util
      w:would+you w:|+ayudam w:|+lo w:|+stop
  - weight: -0.53
    features: >
      act:devise manner:vague+ w:into w:invest w:me+throug w:me+| w:negoci w:talk+me w:thi+thing
      w:|+everyo
  - weight: -0.54
    features: >
      w:algo w:custom w:de+verdad w:for w:verdad
  - weight: -0.55
    features: >
      w:das w:de+teste w:get+me w:hardly w:isso w:that+do w:|+diagno w:|+hardly
  - weight: -0.56
    features: >
      w:dinhei w:free+tier w:imagin w:intere w:plataf w:plataf+| w:tier w:|+imagin
  - weight: -0.57
    features: >
      w:boceto w:para+movil w:podcas+player w:these w:thing w:tracke
  - weight: -0.58
    features: >
      w:idea+into w:podria w:|+compar w:|+ordena
  - weight: -0.59
    features: >
      act:write>decisions w:gente w:histor w:saved+search w:stare
  - weight: -0.6
    features: >
      act:devise>designs w:agains w:is+it w:review w:think w:uno w:|+do
  - weight: -0.61
    features: >
      w:altern+to w:ll w:recipe+site w:sugere w:turn+my w:what+| w:|+respon
  - weight: -0.62
    features: >
      w:audit+| w:difere w:it+more w:react
  - weight: -0.63
    features: >
      act:devise>decisions w:gimnas w:opinia w:sobre w:we+could
  - weight: -0.64
    features: >
      w:better w:build+nothin
  - weight: -0.65
    features: >
      w:em+cada w:|+nunca
  - weight: -0.66
    features: >
      last:settle w:app+de w:epico
  - weight: -0.67
    features: >
      w:decisi w:free w:loyalt w:revisa w:sobre+como w:to+log w:|+scope
  - weight: -0.68
    features: >
      w:back w:pr
  - weight: -0.69
    features: >
      w:chop w:do+not w:en+histor w:please w:what+are w:|+chop
  - weight: -0.7
    features: >
      field:machine_learning? w:are+we w:summer+| w:us w:we+should
  - weight: -0.71
    features: >
      w:critiq w:more w:pequen+| w:|+critiq
  - weight: -0.72
    features: >
      w:how w:requis w:verdad+|
  - weight: -0.73
    features: >
      w:pro
  - weight: -0.74
    features: >
      manner:no_code manner:no_code? w:rank w:throug+what w:|+rank
  - weight: -0.75
    features: >
      w:audit w:tell+me w:that+into
  - weight: -0.76
    features: >
      w:descar+| w:me
  - weight: -0.77
    features: >
      w:layout
  - weight: -0.78
    features: >
      w:i+ll w:someth w:|+should w:|+what
  - weight: -0.79
    features: >
      w:purpos
  - weight: -0.8
    features: >
      w:monta+plano w:propos w:que+gente w:wish
  - weight: -0.81
    features: >
      w:only+| w:sketch w:storie w:try w:|+sketch
  - weight: -0.82
    features: >
      w:roteir w:you+d w:|+cuenta
  - weight: -0.83
    features: >
      w:engage w:|+get
  - weight: -0.85
    features: >
      w:deal w:fun
  - weight: -0.86
    features: >
      w:review+of
  - weight: -0.88
    features: >
      w:going w:whethe
  - weight: -0.9
    features: >
      w:|+which
  - weight: -0.91
    features: >
      w:habit+tracke w:plan+for w:studio
  - weight: -0.92
    features: >
      w:pide
  - weight: -0.94
    features: >
      w:|+would
  - weight: -0.95
    features: >
      w:please+|
  - weight: -0.96
    features: >
      w:altern
  - weight: -0.97
    features: >
      manner:hands_off manner:hands_off? w:|+is w:|+read
  - weight: -0.99
    features: >
      w:here w:layout+| w:what w:|+wirefr
  - weight: -1.0
    features: >
      w:|+here
  - weight: -1.02
    features: >
      object:decisions w:|+list
  - weight: -1.05
    features: >
      w:busine
  - weight: -1.06
    features: >
      field:product_planning field:product_planning?
  - weight: -1.07
    features: >
      w:em+histor
  - weight: -1.08
    features: >
      w:|+think
  - weight: -1.09
    features: >
      last:compare w:|+doe
  - weight: -1.1
    features: >
      w:d w:mai
  - weight: -1.11
    features: >
      last:devise
  - weight: -1.12
    features: >
      w:missin+| w:|+talk
  - weight: -1.14
    features: >
      w:|+how
  - weight: -1.16
    features: >
      object:requirements
  - weight: -1.18
    features: >
      w:mas
  - weight: -1.19
    features: >
      w:thi
  - weight: -1.26
    features: >
      w:plan w:se+que
  - weight: -1.32
    features: >
      w:ai
  - weight: -1.36
    features: >
      w:|+say
  - weight: -1.38
    features: >
      w:idea
  - weight: -1.4
    features: >
      w:plano+de
  - weight: -1.41
    features: >
      w:pequen w:|+propos
  - weight: -1.42
    features: >
      w:or
  - weight: -1.47
    features: >
      act:ask
  - weight: -1.52
    features: >
      w:|+como
  - weight: -1.53
    features: >
      manner:opinion manner:opinion?
  - weight: -1.55
    features: >
      w:would
  - weight: -1.61
    features: >
      w:wirefr
  - weight: -1.66
    features: >
      w:ou
  - weight: -1.75
    features: >
      w:featur
  - weight: -2.0
    features: >
      last:examine
  - weight: -4.24
    features: >
      mood:question
