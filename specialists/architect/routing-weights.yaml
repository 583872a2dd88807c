# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.33
bands:
  - weight: 2.42
    features: >
      w:separa
  - weight: 1.84
    features: >
      term:the_shape_of_the_system?
  - weight: 1.7
    features: >
      term:the_shape_of_the_system+
  - weight: 1.68
    features: >
      act:devise>decisions field:distributed_work+
  - weight: 1.65
    features: >
      w:severa
  - weight: 1.59
    features: >
      w:servic+|
  - weight: 1.39
    features: >
      w:entre
  - weight: 1.36
    features: >
      w:sistem
  - weight: 1.28
    features: >
      w:region
  - weight: 1.27
    features: >
      w:cien w:misma
  - weight: 1.22
    features: >
      w:store
  - weight: 1.21
    features: >
      w:its+own
  - weight: 1.2
    features: >
      w:core
  - weight: 1.16
    features: >
      w:keepin w:tablet w:tree
  - weight: 1.15
    features: >
      w:server
  - weight: 1.12
    features: >
      w:arquit+| w:modela
  - weight: 1.11
    features: >
      w:honest
  - weight: 1.08
    features: >
      w:stored
  - weight: 1.06
    features: >
      w:model
  - weight: 1.02
    features: >
      field:databases+ w:|+vale
  - weight: 1.01
    features: >
      object:decisions
  - weight: 1.0
    features: >
      term:state_and_messages? w:keep
  - weight: 0.99
    features: >
      w:assume w:from+us w:|+move
  - weight: 0.98
    features: >
      w:disk+|
  - weight: 0.97
    features: >
      w:disk w:onto
  - weight: 0.96
    features: >
      w:conver w:fronte
  - weight: 0.95
    features: >
      w:modelo w:year+of
  - weight: 0.94
    features: >
      manner:upheaval manner:upheaval?
  - weight: 0.93
    features: >
      w:engine w:opinio
  - weight: 0.92
    features: >
      w:estoqu w:todo
  - weight: 0.91
    features: >
      w:proces w:|+vamo
  - weight: 0.9
    features: >
      field:distributed_work w:ledger w:or
  - weight: 0.89
    features: >
      w:hold
  - weight: 0.88
    features: >
      field:databases? w:arrive+| w:comput w:lift w:partid w:|+tiene
  - weight: 0.87
    features: >
      term:room_to_extend+ w:back+end
  - weight: 0.86
    features: >
      w:|+every
  - weight: 0.85
    features: >
      w:ou w:protob w:protob+| w:servic
  - weight: 0.84
    features: >
      w:from+rest w:thin
  - weight: 0.83
    features: >
      term:a_design_choice? term:moving_a_system+ w:cada w:rule
  - weight: 0.82
    features: >
      term:growth? w:format w:funcio+sin w:single w:usar
  - weight: 0.81
    features: >
      longer:12
  - weight: 0.8
    features: >
      field:databases w:sqlite w:vario
  - weight: 0.79
    features: >
      w:almace w:can+use w:centra w:centra+| w:client+| w:dato w:each+other w:sensor
  - weight: 0.78
    features: >
      field:system_structure terms:1 w:cuadra w:em w:portat+| w:repart w:sync+| w:tablet+|
  - weight: 0.77
    features: >
      w:logica w:logica+de w:signal w:sobre+como w:withou
  - weight: 0.76
    features: >
      act:alter>other w:otra+|
  - weight: 0.75
    features: >
      term:moving_a_system? w:base w:intege w:own
  - weight: 0.74
    features: >
      w:my+tablet
  - weight: 0.73
    features: >
      term:room_to_extend? w:debe w:each w:fase w:opinio+| w:redux w:schedu w:tem+que
  - weight: 0.72
    features: >
      term:growth w:be+in w:betwee w:have w:per w:propri+| w:struct w:system
  - weight: 0.71
    features: >
      w:intern w:|+conver
  - weight: 0.69
    features: >
      longer:20 w:tienda w:way w:web+| w:|+with
  - weight: 0.68
    features: >
      act:alter>term field:system_structure? w:cachin w:design+our w:global w:sin
  - weight: 0.67
    features: >
      w:databa w:on+disk w:where
  - weight: 0.66
    features: >
      w:arquit w:databa+| w:every w:intern+| w:into+its w:ten w:uuid
  - weight: 0.65
    features: >
      w:author w:buyer w:deben w:if+we w:out+to w:sistem+| w:that+other w:to+seller w:|+quero
  - weight: 0.64
    features: >
      w:ever w:indepe w:monore w:reposi
  - weight: 0.63
    features: >
      w:every+revisi w:have+to w:keep+every w:logic w:one+anothe w:one+proces w:rest w:revisi
      w:revisi+of
  - weight: 0.62
    features: >
      w:estan w:histor w:vale+pena w:whiteb
  - weight: 0.61
    features: >
      w:has+to w:record w:wareho+| w:year
  - weight: 0.6
    features: >
      last:devise manner:sweeping manner:sweeping? w:estoqu+| w:fase+| w:ficar w:later+| w:multip
      w:vamo w:|+cada w:|+have
  - weight: 0.59
    features: >
      manner:wish+ w:client w:event w:save w:ten+year w:vamo+abrir w:with+depend w:|+split
  - weight: 0.58
    features: >
      w:become w:ebook w:partit w:|+keepin
  - weight: 0.57
    features: >
      w:adapta w:arrive w:co w:co+op w:editen w:last+one w:op w:us+off w:withou+breaki
  - weight: 0.56
    features: >
      w:capa w:order+| w:should+update
  - weight: 0.55
    features: >
      w:balanc w:catch+up w:i+touch w:mil w:partne
  - weight: 0.54
    features: >
      w:both w:compil w:instan w:room w:schema w:up+when
  - weight: 0.53
    features: >
      term:room_to_extend w:ahora w:bus w:codeba w:column+| w:later w:rather w:rather+than w:rodand
      w:sentid w:tiene w:while
  - weight: 0.52
    features: >
      w:guarda w:on+both
  - weight: 0.51
    features: >
      act:examine>decisions w:alcanc w:assume+one w:collab w:cron+| w:own+| w:tiene+sentid w:|+is
  - weight: 0.5
    features: >
      manner:sweeping+ w:almace+| w:direct w:lay+out w:many w:only+ever w:portat w:state w:them
      w:varia
  - weight: 0.49
    features: >
      w:api w:cli+| w:copie w:de+otra w:encryp w:have+severa w:my+phone w:other+| w:recipe+box
      w:table+with w:would+you w:|+keep
  - weight: 0.48
    features: >
      w:breaki w:catch w:evento+| w:propri w:servid+| w:stock w:would+have w:|+lo w:|+one
  - weight: 0.47
    features: >
      w:async w:be w:com w:design w:en+capa w:front+end w:hosted+instan w:instal+| w:ios+|
      w:share+one w:tabla w:we+regret
  - weight: 0.46
    features: >
      act:make>term w:banco w:driven w:editin w:my+note w:pode w:rule+| w:tempor w:|+be
  - weight: 0.45
    features: >
      act:settle>term w:cron w:de+compar w:end+from w:good w:indepe+| w:live w:mesmo w:migran
      w:modulo+| w:saldo w:|+migran w:|+phone
  - weight: 0.44
    features: >
      w:are+stored w:as w:curren+| w:custom+record w:de+notifi w:in+our w:json+column w:lo+que
      w:market+where w:move w:nightl+batch w:of+data w:parte+| w:passa w:stored+as w:sua w:tambie
      w:they+arrive w:up+at w:which+should w:|+api w:|+hold
  - weight: 0.43
    features: >
      w:balanc+or w:deskto w:hosted w:it+possib w:journa w:migrac w:read+them w:regret w:right+|
      w:sair+do w:stay+in w:tabela w:we+let w:|+com w:|+deskto
  - weight: 0.42
    features: >
      w:abrir w:actual+| w:clinic w:enxerg w:for+every w:invent+| w:nine w:you+do w:|+diz w:|+everyt
  - weight: 0.41
    features: >
      field:mobile w:ao+mesmo w:bus+| w:many+| w:mesmo+tempo w:sola w:sus w:system+| w:thi+repo
      w:usuari w:vale
  - weight: 0.4
    features: >
      w:anothe+| w:as+they w:conseq w:conseq+| w:curren w:depend w:despue w:device w:diez+vece
      w:dividi w:everyo w:give+way w:have+one w:introd w:mean w:new w:on+server w:pasar w:redo
      w:to+send w:vece+mas w:way+first w:workin+| w:|+adapta w:|+field w:|+introd w:|+redo
      w:|+settle
  - weight: 0.39
    features: >
      field:interfaces_between_programs? w:develo w:extens w:habria w:habria+que w:other w:readin
      w:reescr w:seam w:seam+are w:signal+| w:to+releas w:to+store w:where+seam
  - weight: 0.38
    features: >
      field:interfaces_between_programs manner:wish manner:wish? w:apart+| w:data w:game w:move+my
      w:of+global w:self+hosted w:sentid+que w:strate w:that+take w:tienda+| w:to+stay w:vez+de
      w:way+we
  - weight: 0.37
    features: >
      w:acros w:con w:deve+ficar w:edit w:everyt w:front w:funcio w:inclui w:it+bad w:perten
      w:save+| w:sobre w:to+new w:upgrad w:workfl w:|+ahora w:|+app w:|+game w:|+old
  - weight: 0.36
    features: >
      w:como w:custom w:each+| w:my+recipe w:no+sistem w:one w:other+projec w:out+into w:packag
      w:postgr w:quiere w:quiero+que w:volta w:|+inclui
  - weight: 0.35
    features: >
      term:a_design_choice w:angula w:autome w:built w:can+only w:como+modela w:conser w:crate
      w:dato+| w:diz w:hay+que w:laptop w:matriz w:one+sqlite w:pipeli w:right w:tener w:theme
      w:versio w:write+guide w:yjs w:|+plan w:|+quick
  - weight: 0.34
    features: >
      act:devise w:ao w:arrang w:as+tabela w:certo w:cut w:format+de w:franch w:not+read w:outra
      w:prueba+de w:self w:slow w:stock+| w:|+cambia w:|+snapsh
  - weight: 0.33
    features: >
      manner:opinion manner:opinion? w:also w:cada+client w:curren+throug w:de+vez w:deve w:device+|
      w:do+to w:know+about w:live+| w:machin+| w:move+all w:pedido w:que w:sair w:should+stay
      w:than+one w:touch w:trap w:web w:where+each w:|+let
  - weight: 0.32
    features: >
      act:settle>decisions w:about+it w:aparec+no w:app w:backen w:callin w:daemon w:deberi w:e
      w:email+| w:etapa w:evento w:for+all w:is+copied w:is+it w:make w:my+laptop w:networ w:now
      w:pick+up w:plante w:primar w:record+have w:render w:review+archit w:so+i w:third w:wareho
      w:|+bookin w:|+run
  - weight: 0.31
    features: >
      w:amount w:anade+prueba w:cambia w:chunk w:connec+| w:de+que w:here+| w:know+how w:market
      w:moved w:possib w:precis+de w:quiero w:rest+| w:settle w:today+| w:us w:volta+| w:|+or
      w:|+room
  - weight: 0.3
    features: >
      act:devise>term act:make>checks w:all+twelve w:aplica w:app+in w:baseme w:codeba+from
      w:conver+codeba w:deberi+vivir w:doing w:donde+deberi w:dua+pessoa w:everyt+in w:histor+de
      w:in+baseme w:machin w:mobile+| w:online w:split+it w:tabla+| w:to+change w:twelve+packag
      w:two+region w:vivir w:vivir+logica w:what+s w:when+it w:|+donde w:|+make
  - weight: 0.29
    features: >
      act:order w:adr w:apart w:arquit+de w:column w:comuni w:interf w:involv w:lay w:may+ever w:nas
      w:now+| w:num w:pena w:que+e w:reconc w:resolv w:set+of w:small w:tempor+| w:twelve w:uno+con
      w:usuari+| w:|+histor w:|+lay w:|+pedido w:|+reconc
  - weight: 0.28
    features: >
      manner:upheaval+ w:acopla w:api+para w:avalia+acopla w:back w:be+separa w:betwee+them
      w:de+cada w:decisi w:direto w:doe+that w:en+portat w:end w:engine+so w:let+partne w:let+third
      w:make+sense w:my+notebo w:of w:own+copy w:para+parcei w:pedido+com w:que+eu w:que+pasar
      w:razona w:sem w:stay w:tell+them w:tienen w:tienen+que w:time w:to+stop w:will+be w:with
      w:|+quiero w:|+three
  - weight: 0.27
    features: >
      w:all w:arquiv+do w:cifrad w:copie+| w:doe+it w:en w:end+| w:from+databa w:isolat w:ledger+to
      w:moment w:move+them w:over w:packag+| w:plugin w:por+postgr w:propia w:run+in w:su+propia
      w:their+own w:tool w:vez+| w:vista w:voce w:while+we w:with+two w:workfl+engine w:year+|
      w:|+addres w:|+withou
  - weight: 0.26
    features: >
      act:write>term w:break+| w:captur w:disagr w:guide+for w:laptop+| w:live+update w:networ+|
      w:nuestr w:of+them w:off w:recipe w:seller+| w:server+can w:shop w:sistem+de w:talk
      w:that+happen w:thousa w:what+they w:|+essa
  - weight: 0.25
    features: >
      last:ask w:append w:behind w:boolea w:clas+for w:copied w:corrid+| w:cursor+| w:engine+|
      w:evalua w:even w:gera w:get+rid w:how w:implic w:instea+of w:interf+| w:is+admin w:is+right
      w:let+people w:mesma w:must+never w:notebo w:notebo+| w:pondri w:por w:que+implic w:quero
      w:restru w:rid w:rid+of w:romper w:run w:s+on w:shape w:tempo w:thing+| w:with+way w:|+passa
      w:|+plante
  - weight: 0.24
    features: >
      field:games? w:addres w:antigu w:celula w:check+who w:cut+it w:electr w:field w:functi+|
      w:grande w:have+that w:lado w:lado+| w:lose w:on+my w:page+on w:propoe+arquit w:shard w:shippi
      w:three+copie w:vez w:we w:we+re w:what+exist w:what+would w:|+junta w:|+shard
  - weight: 0.23
    features: >
      terms:2 w:apagar w:break w:builde+| w:conten w:donde w:end+to w:equipo w:factur w:gato
      w:gato+| w:goe+| w:monoli w:off+from w:people+s w:repres w:si w:to+end w:walled w:walled+off
      w:way+of w:|+contro w:|+order w:|+otra w:|+we
  - weight: 0.22
    features: >
      field:interfaces_between_programs+ field:performance w:at+what w:atribu w:be+| w:both+use
      w:can+keep w:com+mil w:entreg w:eu w:graphq+| w:happen w:id w:instea w:keep+workin w:land
      w:limite+| w:loaded w:module w:mudari w:of+it w:old w:old+client w:on+row w:over+three w:part
      w:party w:pasta+por w:planil w:reason+| w:se+pierde w:sign w:sincro+| w:site+| w:ta
      w:take+over w:third+party w:timest+are w:to+utc w:untang w:utc+| w:we+can w:we+keep w:|+aguant
      w:|+conser w:|+pode w:|+resolv w:|+schedu w:|+select w:|+whatev
  - weight: 0.21
    features: >
      terms:3 w:about+80 w:anade w:aos+pouco w:api+de w:break+my w:casa+| w:data+over w:dos+person
      w:ella w:exchan w:m+tempte w:mas+client w:minha+nota w:model+| w:nat w:pouco w:pouco+|
      w:projet+| w:requis+de w:suppor w:tarefa+| w:tempte w:tempte+to w:thinki w:with+one w:wrong
      w:|+anade w:|+design w:|+did w:|+worker
  - weight: 0.2
    features: >
      field:operations? w:angula+to w:anothe w:cada+uno w:camada w:checko w:cursor w:dele+| w:extrac
      w:from+angula w:game+is w:going w:how+would w:in+json w:ingred w:junta w:like+to w:local+disk
      w:model+for w:modulo w:one+instal w:openin+second w:out+as w:parcei w:parte w:quedar
      w:re+openin w:s3 w:seller w:sem+intern w:sense w:sense+to w:suban w:that w:toda w:trade
      w:vender w:why+| w:will+we w:you+put w:|+job w:|+open w:|+s3
  - weight: 0.19
    features: >
      act:examine>term field:mobile? w:add w:around+them w:behalf+| w:billio w:billio+row w:diez
      w:dos w:em+vez w:every+module w:export+| w:in+second w:into+it w:json+file w:me+where
      w:on+intern w:on+user w:otro w:por+evento w:refres+| w:rellen w:routin w:s+behalf w:send
      w:share w:straig+to w:tengo w:to+have w:undo+| w:want w:we+pay w:win w:win+| w:workfl+|
      w:|+merge w:|+publis w:|+querem w:|+saca
  - weight: 0.18
    features: >
      field:dependencies? field:system_structure+ object:checks w:afterw w:afterw+| w:bom w:case+|
      w:celery w:cola+| w:comum w:decide+| w:depth w:driver w:en+misma w:entien+| w:escola w:gettin
      w:intern+networ w:it+was w:logo w:make+it w:next+year w:one+table w:opinia w:or+do w:party+app
      w:php w:pierde w:projec w:s+wrong w:seguir w:sequen+| w:server+| w:servid w:should+go
      w:that+page w:think+throug w:time+| w:tira w:to+severa w:trabaj w:what+will w:wrong+with
      w:|+even w:|+give w:|+migrat w:|+should w:|+tell w:|+tira w:|+toda w:|+transf w:|+video
      w:|+why
  - weight: 0.17
    features: >
      act:ask>other w:age w:agent w:agora w:any+more w:anybod w:as+opcoe w:chain w:clas w:conver+|
      w:corrid w:dato+de w:each+time w:engine+for w:eso w:from+intege w:hold+key w:in+new w:legacy
      w:may w:more+| w:move+us w:nada w:new+tab w:offer+them w:opcoe w:our+app w:perder w:por+fase
      w:proper w:propoe w:read+everyt w:rework w:shared w:snapsh w:someth+that w:sqlite+| w:to+uuid
      w:vao w:visito w:we+store w:|+build w:|+con w:|+nao w:|+new w:|+propoe
  - weight: 0.16
    features: >
      act:examine>designs act:write>documents w:000 w:acros+whole w:aplica+| w:aunque w:betwee+|
      w:can+not w:catalo w:cluste+| w:code+out w:connec w:datase w:define+requis w:deixa w:dele
      w:direct+| w:empres w:exist+for w:existi w:forkin w:hay+solo w:health+record w:in+two w:inspec
      w:job w:job+can w:migrat+from w:minha w:money w:one+parent w:or+should w:para+postgr w:pasta
      w:pedido+de w:scrub w:serie w:sincro w:slow+down w:sola+| w:someon+with w:tarefa w:tauri
      w:than w:that+do w:timest w:to+postgr w:today w:todo+sistem w:transc w:transf w:visita
      w:with+my w:withou+being w:withou+forkin w:xml w:|+before w:|+data w:|+my w:|+releas
      w:|+server w:|+tela
  - weight: 0.15
    features: >
      term:the_shape_of_the_system w:arquiv w:behalf w:change w:classe+| w:deserv w:distin+| w:edge
      w:entreg+| w:essa w:everyo+else w:fit w:how+it w:into+someth w:is+single w:kafka w:local
      w:my+vault w:nightl w:ningun w:not+take w:notifi w:offlin w:one+databa w:one+i w:parece
      w:proces+| w:prueba w:recomp w:reshap w:restor w:revisa w:see+| w:so w:split+| w:surviv
      w:tenga w:tenga+su w:terraf w:to w:uno w:us+| w:utc w:work w:|+billin w:|+fix w:|+reescr
      w:|+reshap w:|+revisa w:|+store
  - weight: 0.14
    features: >
      act:ask>term manner:opinion+ w:along w:are+we w:cart w:checko+| w:code+on w:custom+upload
      w:docume+clas w:draw w:edicio w:editar w:ejecut w:este w:everyo+in w:for+everyo w:happen+|
      w:head+office w:headle w:headle+| w:i+do w:in+client w:in+editor w:into+proper w:into+separa
      w:invent w:it+need w:its w:langua+| w:linter w:modelo+de w:moved+betwee w:must+keep w:on+for
      w:once+| w:onde w:only+what w:pile w:plan+only w:pode+enxerg w:post w:pra w:que+quedar
      w:run+headle w:se+guarda w:sellin w:servic+centra w:show+up w:table w:thumbn w:tunnel
      w:type+column w:update w:wait+| w:with+their w:with+type w:worker+| w:|+all w:|+hay w:|+partit
      w:|+rebuil w:|+sensor
  - weight: 0.13
    features: >
      act:devise>other term:state_and_messages term:state_and_messages+ w:add+their w:arquiv+|
      w:came+from w:como+voce w:contro w:de+negoci w:deploy w:despue+| w:difere w:do+frete w:dua
      w:e+exager w:exager w:exager+| w:firmwa w:flight w:flight+| w:for+flight w:get+us w:going+to
      w:heroku w:how+other w:in+every w:lectur w:leitur+| w:limite w:lock w:look+at w:nuestr+modelo
      w:one+big w:one+set w:orm w:otra w:ou+e w:precis w:printi+| w:puedan w:querem w:recome
      w:recome+| w:region+| w:regra w:regra+de w:runnin w:saca w:servic+so w:shape+| w:should
      w:that+fail w:they+were w:thi w:thi+in w:three w:three+year w:tiempo w:till w:to+add w:touche
      w:upgrad+note w:use+| w:v1 w:vece w:what+are w:wide w:with+our w:would+piece w:|+are w:|+from
      w:|+ou w:|+pick w:|+printi w:|+review w:|+talk
  - weight: 0.12
    features: >
      act:write>decisions field:distributed_work? w:abre w:aluno w:bad w:be+made w:cambio w:casa
      w:compar+| w:drag+| w:en+servic w:everyt+assume w:existe w:existi+accoun w:fed w:fed+by
      w:fila+entre w:fix w:for+good w:from+| w:given+what w:growin w:guarda+| w:here w:implem
      w:inteir w:it+happen w:kotlin w:libro w:libro+puede w:mi+movil w:migra w:old+one w:only+have
      w:pollin w:propio w:que+mi w:quero+so w:quick w:reach w:reestr w:resour w:sesion w:talk+me
      w:tamanh w:tell w:they+can w:untang+it w:url+| w:we+get w:when+i w:workin w:write+adr w:|+fed
      w:|+migra w:|+queue w:|+reestr w:|+saving w:|+sincro w:|+sus w:|+tengo w:|+workfl w:|+write
  - weight: 0.11
    features: >
      field:embedded_systems field:embedded_systems? field:identity+ w:aguant w:cache w:change+|
      w:client+en w:custom+| w:d+like w:das w:distin w:estado w:fact w:fine w:freeze w:german
      w:give+it w:go+throug w:graphq w:i+can w:idea w:is+down w:isso w:lexer w:mobile w:moro w:need
      w:note+| w:of+its w:on+first w:on+tablet w:only+allow w:otro+| w:patch w:permis w:phone
      w:podemo w:propon w:refres w:reinte+| w:repite w:send+them w:sensib w:site w:spread w:talk+to
      w:to+you w:toca w:todo+| w:upload w:vai w:valid w:want+my w:wareho+stock w:with+each w:would
      w:wrappi w:you+model w:you+| w:|+catalo w:|+propon w:|+regist w:|+sin w:|+studen w:|+suppor
      w:|+whoeve
  - weight: 0.1
    features: >
      act:alter act:settle>requirements field:outside_services? w:12 w:20 w:anidad w:anidad+|
      w:antigo+| w:aos w:around+for w:barra+latera w:betwee+page w:busca+| w:came w:chart+on
      w:compar w:conexi+| w:cope w:corrig w:define w:desenh+arquit w:deskto+app w:doe w:esquem
      w:first+| w:five+servic w:frete w:gatewa w:gatewa+| w:give+me w:going+back w:header w:i+d
      w:inside w:interc w:is+missin w:json w:keep+going w:kubern w:locati w:locati+| w:mes
      w:new+schema w:no+celula w:not+believ w:only w:outsid w:overwr w:people+to w:plu w:primer+|
      w:read+it w:reason w:rebuil w:receta w:record+| w:reinte w:releas w:saving w:sin+conexi
      w:sin+parar w:so+| w:substi w:task w:team w:ter w:to+any w:to+projec w:to+top w:toda+as w:toml
      w:transp w:usuari+no w:what+doe w:who+s w:worrie w:|+admin w:|+both w:|+corrig w:|+define
      w:|+divide w:|+librer w:|+so w:|+turn
  - weight: 0.09
    features: >
      act:ask>decisions act:prove>other field:operations manner:later manner:later? manner:vague
      manner:vague? w:80 w:acerta w:are+they w:banco+| w:both+set w:c+| w:carve w:cli w:core+|
      w:custom+want w:depend+inject w:design+system w:editor+| w:en+servid w:faz+sentid w:feed
      w:flat w:for+year w:gym w:he w:header+| w:i w:i+edit w:i+use w:id+| w:implem+it w:keep+asking
      w:keep+sellin w:layout+| w:leader w:leader+| w:leitur w:locals w:locals+| w:mi w:mismo w:multi
      w:nada+| w:need+to w:negoci w:no+signal w:not+tell w:orm+| w:out+how w:patien+| w:pay w:prod
      w:progra w:put w:reorga w:replac+rest w:run+on w:s+right w:scope+| w:sequen w:server+should
      w:servic+with w:setup w:splitt w:stage w:store+| w:test+button w:them+to w:throug+how w:to+our
      w:to+us w:to+| w:trocar w:turn w:two+of w:two+people w:usan w:wait w:what+give w:with+separa
      w:wrong+| w:|+accoun w:|+acerta w:|+carve w:|+driver w:|+guarda w:|+hasta w:|+i w:|+implem
      w:|+invita w:|+readme
  - weight: 0.08
    features: >
      act:devise>requirements act:make w:acesso w:alcanc+| w:all+my w:allow w:androi w:anythi
      w:at+once w:be+worth w:broken w:broken+link w:busine+rule w:can+do w:can+see w:change+on
      w:charge w:cloud w:clue w:clue+what w:dead w:depend+| w:discou w:disena w:email w:en+client
      w:enviro+| w:etique+| w:existe+| w:file+| w:give+them w:going+from w:hasta w:histor+|
      w:i+change w:i+keep w:if+it w:in+log w:langua w:latera+| w:layout w:let w:link+to w:morado
      w:moving w:my+old w:neithe w:no+clue w:older w:order w:out+from w:outro w:people+| w:player+|
      w:preco w:primer w:public+api w:rewrit+or w:s+patien w:shared+core w:should+not w:song w:stop
      w:svelte w:swap w:three+servic w:to+server w:ui w:was w:we+could w:we+ve w:with+per w:worksp+|
      w:|+cache w:|+databa w:|+disena w:|+friend w:|+get w:|+look w:|+painel w:|+se w:|+sendin
      w:|+test w:|+which
  - weight: 0.07
    features: >
      act:examine>checks act:prove field:machine_learning? field:user_interfaces+
      term:a_design_choice+ w:anothe+s w:antigo w:any w:aparec w:around w:atende w:being w:c
      w:contai w:corrig+| w:d w:da w:dado+| w:data+model w:de+arquiv w:de+sesion w:defini
      w:disagr+about w:disena+| w:downti w:downti+| w:edge+case w:ejempl w:escrib+en w:esm w:esm+|
      w:exist w:fifty w:fifty+time w:find+edge w:guest+| w:had w:hidden+| w:in+reques w:in+step
      w:inicio+de w:is+one w:light w:limit w:list+| w:march w:nem w:no+downti w:nota w:note+should
      w:novo w:of+thi w:on+any w:only+on w:openin w:printi w:prisma w:progre w:pueda w:role+|
      w:should+own w:simula w:string+| w:tem w:texto w:them+into w:thi+to w:to+backgr w:video w:we+d
      w:when+there w:whenev+i w:why w:will w:wire w:|+codigo w:|+collec w:|+en w:|+faz w:|+invite
      w:|+just w:|+mobile w:|+nos w:|+pesqui w:|+restru w:|+send w:|+tag w:|+word
  - weight: 0.06
    features: >
      act:ask act:make>other w:admin w:artist w:batch w:before+any w:bookin w:buscar w:cada+franqu
      w:clave+de w:cluste w:codigo+| w:coding+| w:comma w:con+sus w:cope+with w:date+| w:diz+que
      w:do+fuso w:drag w:entien w:every+time w:fail+| w:franqu w:from w:fuso w:fuso+horari w:go+from
      w:hazlo w:how+could w:how+to w:how+we w:how+you w:i+be w:implem+| w:in+doc w:invite w:is+2
      w:it+would w:leak+| w:line+| w:lo w:make+checko w:mis w:moving+from w:na+api w:nao w:of+api
      w:on+paper w:or+are w:our+instal w:our+| w:paper w:parque w:passar w:passar+por w:passwo+in
      w:play w:plug w:proces+with w:red+| w:repo w:saber w:same+instal w:say+1 w:schedu+| w:scope
      w:scorin w:second w:straig w:thi+| w:to+edit w:to+take w:top w:tutori w:user+s w:v2
      w:want+their w:when+my w:where+would w:which+part w:whoeve w:|+button w:|+como w:|+convie
      w:|+forgot w:|+hazlo w:|+in w:|+lock w:|+que w:|+separa w:|+they w:|+what
  - weight: 0.05
    features: >
      act:make>designs field:analytics field:analytics? field:credentials+ last:examine term:growth+
      w:1+item w:action w:admin+page w:agreed+| w:ajusta w:asking w:badge w:biblio+de w:billin w:box
      w:closed w:con+evento w:copie+of w:custom+email w:data+| w:depend+do w:eat w:email+in
      w:entre+servic w:escrit w:filter+| w:for+api w:for+order w:from+my w:from+one w:full w:go+to
      w:goe w:grocer w:has+old w:i+m w:i+want w:imagin w:inject w:is+not w:it+lose w:key+|
      w:let+them w:link+is w:link+| w:loggin+librar w:made w:me+what w:of+commen w:of+docume
      w:on+our w:online+| w:part+of w:pasan w:passwo+link w:pena+dividi w:pessoa w:postgr+| w:produc
      w:projec+| w:ready w:reposi+| w:resear+how w:run+| w:should+mobile w:so+that w:someon+else
      w:star w:tab+| w:table+for w:test+it w:text+on w:them+proper w:think+it w:those w:to+page
      w:url w:user+can w:vue w:will+not w:write+runboo w:write+tutori w:you+know w:|+ajusta
      w:|+changi w:|+cron w:|+evalua w:|+imagin w:|+librar w:|+second w:|+see w:|+someth w:|+team
      w:|+that w:|+visito w:|+work
  - weight: 0.04
    features: >
      act:alter>findings manner:fault+ manner:unknowns manner:unknowns? manner:vague+
      object:findings w:after+my w:al+pulsar w:any+of w:aplica+en w:asking+how w:belong+in w:best
      w:builde w:by+side w:chunk+| w:cobert+| w:cola w:collec w:common w:como+deberi w:con+prueba
      w:config w:covera+on w:critiq+it w:day+| w:de+teste w:defaul+to w:define+escopo w:do+agenda
      w:do+we w:docume+de w:during w:each+releas w:em+servic w:empty+list w:en+mi w:explic w:eye+|
      w:fail+if w:februa w:flow+| w:for+my w:forum+| w:get+in w:guide w:have+| w:health w:home
      w:it+with w:least w:logic+| w:make+app w:maquin w:mensag w:minimo+| w:nota+| w:note+on
      w:notifi+| w:num+servic w:obliga w:on+same w:overni w:overni+| w:papel w:paragr w:paragr+|
      w:perfil w:phone+| w:pipeli+| w:prd w:prueba+| w:pulsar w:que+alguem w:retrie+| w:review w:rol
      w:role w:router w:runboo+for w:schema+| w:see+anothe w:select w:sesion+| w:seu w:shop+s
      w:side+by w:stage+| w:stagin w:startu w:struct+for w:subscr+| w:taking w:team+| w:ten+minute
      w:teste+do w:that+run w:them+on w:them+| w:they+should w:throug+| w:to+subscr w:until w:up+to
      w:use+it w:util w:vault w:vea w:way+back w:what+each w:where+they w:with+what w:worksp
      w:write+it w:yoga w:|+backfi w:|+docume w:|+explic w:|+form w:|+teste
  - weight: -0.04
    features: >
      act:alter>documents field:games field:outside_services field:payments+ field:performance+
      w:00+| w:1+4 w:30 w:5+| w:8+| w:90 w:accept+criter w:acepta+| w:act w:add+that w:agree
      w:al+comand w:alarm w:alguem+conseg w:algun w:all+night w:alread+| w:ambien w:analyt
      w:answer+| w:anunci+| w:apostr w:archiv+or w:are+writte w:articl w:as+foto w:asked+for
      w:assess+| w:at+anothe w:audit+| w:averig w:aviso w:back+to w:backof w:bad+| w:barcod w:basket
      w:bill+| w:binari w:bucket w:by+| w:callba+to w:callba+| w:can+change w:can+jump w:candid
      w:carrit w:cartao w:caso w:charac w:charac+| w:check+to w:checkl+for w:choose w:ci+| w:claim+|
      w:client+aparec w:coffee w:comeca w:commit+| w:compar+table w:concre w:concre+que w:confus+|
      w:conseg+ler w:conseg+se w:consol+| w:cookie+is w:copia+| w:cor w:could+not w:cover+it
      w:covera+| w:criter+| w:ctrl w:custom+keep w:custom+write w:dashbo+| w:de+acceso w:de+acepta
      w:de+api w:de+codigo w:de+conexi w:de+fila w:de+hora w:de+inicio w:de+interf w:de+progre
      w:de+punto w:de+usar w:deep w:deixar w:dejalo w:delay w:desact w:descob+que w:desde+que
      w:desist w:devolu+| w:diagno+| w:diario w:diary w:differ+| w:disena+pantal w:do+arquiv
      w:do+everyt w:doorbe w:dos+client w:dos+pacien w:dot w:double+| w:draft+| w:draw+up w:drop+|
      w:durati w:e+melhor w:email+to w:en+histor w:en+manual w:end+of w:endere w:englis w:erase
      w:errado w:estari w:eval w:exactl w:exclui w:expiry+date w:extrat w:faster w:fechar
      w:file+name w:fixed w:fixed+| w:fixtur w:flujo w:for+later w:for+more w:for+our w:for+that
      w:foto+dos w:four+digit w:friend+| w:from+callba w:from+enviro w:functi w:get+lost w:giant
      w:give+out w:got+one w:habit+tracke w:hardly w:hardly+any w:hay w:high w:hittin w:hold+about
      w:holdin w:househ w:how+i w:http+| w:i+ll w:idle w:import+take w:impost w:impost+| w:imprim
      w:in+api w:in+its w:in+review w:indica w:integr+test w:inteir+em w:inteir+nos w:interv
      w:into+ticket w:is+cancel w:is+suppos w:it+easy w:it+first w:it+for w:it+from w:it+ought
      w:it+really w:it+take w:item+| w:join w:jump+anywhe w:keyclo w:keyclo+| w:landlo w:leave+|
      w:levar w:like+our w:limit+it w:line w:link+in w:link+sent w:listin+page w:loader w:log+|
      w:logado w:lune w:mai+claro w:make+sure w:make+them w:markdo+| w:me+if w:meant w:meant+for
      w:memory+| w:mid w:minimo w:misse w:missin+from w:monday w:mornin+| w:my w:my+accoun
      w:my+downlo w:my+machin w:n w:name+| w:no+hay w:nombre+de w:nos+log w:not+know w:nothin+is
      w:number+in w:number+| w:nurse+s w:ocr w:of+scope w:of+trial w:of+who w:on+order w:one+custom
      w:one+free w:one+shop w:only+want w:or+hide w:packag+have w:padrao w:pairin w:part+| w:past
      w:paying+| w:pedir+cita w:people+think w:perfil+| w:pharma w:photo+| w:picker w:plain+text
      w:playin w:popup w:postgr+syntax w:power+user w:practi w:pres w:price+| w:pricin w:privat+|
      w:probar+| w:produt w:progra+de w:proper+| w:provee w:public+holida w:pull+reques w:put+thi
      w:pytest+| w:qr w:que+conseg w:que+entra w:querer+| w:queue+| w:quick+| w:quiet w:rama+de
      w:recarg w:receiv w:receta+| w:recipe+| w:recomm w:recove w:reject w:releas+candid
      w:releas+note w:remove+| w:renomb w:rent+remind w:report w:requis+| w:reserv+con w:respon+|
      w:revisa+si w:roadma w:rotate w:run+as w:run+whatev w:s w:s+accoun w:satisf w:scanne
      w:scenar+for w:scrape w:se+pueda w:sectio w:securi+camera w:senha+| w:sessao w:shuffl
      w:sign+our w:since+upgrad w:single+use w:six w:slider w:solved w:someti w:specif w:stale
      w:stand w:stand+out w:starve w:stoppe w:streak w:string+in w:su+cuenta w:suit w:suma
      w:suppor+staff w:sure+it w:take+four w:take+| w:tambem w:techni w:telefo+de w:tell+me
      w:tell+which w:templa w:text+in w:that+s w:them+as w:they+re w:they+see w:thirty+day w:thread
      w:threat w:threat+model w:tilde+| w:tile w:to+downlo w:to+keep w:to+know w:to+visito w:todavi
      w:toggle w:tolera w:tracki w:trata w:trial+| w:trip+up w:try+to w:tuesda w:twice+|
      w:ultima+actual w:under+ten w:unlock+| w:upgrad+| w:upload+| w:usabil w:usamo w:use+someth
      w:valor w:versio+of w:vez+que w:vierne w:visito+| w:visual w:want+to w:we+print w:we+put
      w:weird w:what+you w:when w:widget w:wishli w:with+apostr w:with+no w:withou+checki
      w:withou+losing w:work+on w:workou w:would+| w:writin w:xml+import w:you+change w:you+think
      w:|+acros w:|+any w:|+as w:|+borra w:|+concre w:|+cpf w:|+cut w:|+deixa w:|+dejalo w:|+desde
      w:|+draw w:|+error w:|+gente w:|+ha w:|+hardly w:|+hash w:|+inform w:|+kick w:|+leitor
      w:|+limit w:|+load w:|+memory w:|+mock w:|+module w:|+nice w:|+ningue w:|+plu w:|+reader
      w:|+rememb w:|+renomb w:|+reorde w:|+return w:|+screen w:|+ship w:|+shoppe w:|+shuffl
      w:|+state w:|+substi w:|+tauri w:|+threat w:|+token w:|+trata w:|+typing w:|+warn w:|+where
  - weight: -0.05
    features: >
      act:alter>checks act:write>requirements mood:statement w:4+| w:8 w:a w:aba w:abando+|
      w:achiev+| w:aconte w:add+docstr w:add+some w:aftern w:agrega+salida w:ahi w:alguma w:amenaz
      w:anywhe w:app+de w:approv+| w:apunta+en w:arabic w:are w:around+| w:as+it w:assess w:at+end
      w:at+my w:aument w:baixa w:baja+| w:bar+| w:be+free w:best+| w:black w:blank w:board+|
      w:caduqu w:called w:cambia+| w:can+open w:case+sensit w:checke w:cita w:client+keep w:clip
      w:clip+| w:coisa w:come+from w:come+up w:como+funcio w:como+| w:compro+para w:conta+de
      w:contac w:contri w:coorde w:copy+of w:corner w:counte+as w:coupon w:cpf+dos w:criter+de
      w:cuenta+| w:da+para w:de+relato w:de+tarea w:de+usuari w:del+client w:demo+| w:design+|
      w:differ+thing w:direcc+| w:donde+dueno w:each+of w:ele w:ele+| w:em+histor w:en+json w:encuen
      w:entire w:entrie+| w:env w:error+| w:es w:escolh w:escrev+teste w:failed+| w:failur w:favico
      w:featur+should w:feedba w:feedba+| w:feel+on w:few+short w:first+launch w:for+next w:for+us
      w:foreve+| w:fotogr w:fotogr+| w:friend+wordin w:fuera+| w:geocod w:geomet w:geomet+packag
      w:get+back w:glove w:glove+| w:go+about w:go+| w:goe+in w:got w:green+dot w:hacemo w:hacer+que
      w:having w:health+check w:heartb w:his w:hoje w:i+sent w:icon+is w:if+someon w:in+each
      w:in+geomet w:in+half w:in+import w:in+their w:inicia w:input+are w:intere+| w:invali+|
      w:iphone w:it+ok w:it+sound w:iten w:jump w:just+make w:just+tell w:kanban+board w:lancam
      w:last w:last+week w:legend w:let+user w:librar+would w:lista+| w:listen+on w:ll w:locked
      w:lost w:low w:mainta+| w:mark+order w:median w:memori+no w:metric w:mine w:module+|
      w:must+have w:mvp w:mvp+| w:nan w:new+contri w:next+person w:no+one w:no+tiene w:none+|
      w:not+see w:nurse w:ok+that w:on+whatev w:one+or w:one+per w:one+still w:origin w:our+custom
      w:overla w:page+is w:pantal+donde w:para+de w:para+eu w:para+genera w:pasta+public w:pasted
      w:patche w:people+can w:people+see w:pictur w:pie w:plan+de w:plan+for w:plan+| w:plataf
      w:plataf+| w:podria+hacer w:point+out w:pon w:pone w:pop w:pop+up w:por+de w:pro w:proxim
      w:puttin w:pytest w:qualit w:quanti w:que+faz w:que+nao w:que+pide w:que+situac w:que+|
      w:quien+puede w:quit w:really+need w:regist w:rent w:restau+| w:revenu w:robo w:row+| w:ruim
      w:run+code w:ruta w:s+bookin w:s+just w:sacar w:saem w:saem+com w:salida+en w:screen+where
      w:sensit+| w:seria w:shoppi w:short+step w:should+pickin w:situac w:size+| w:sketch w:so+we
      w:sold w:sold+out w:soma w:some+kind w:sort+parame w:sorted w:sortin w:speed w:start+with
      w:stat w:still+get w:stop+| w:storag w:stripe+| w:sugges+friend w:suppos w:suppos+to w:surnam
      w:tarjet w:tarjet+| w:temo w:teste+| w:than+it w:that+expire w:that+matter w:that+return
      w:that+they w:thermo w:they+d w:they+ve w:thi+branch w:thing+on w:thing+to w:three+plan
      w:throw w:tick w:tilde w:to+be w:to+log w:to+mean w:to+old w:to+see w:togeth+| w:token+are
      w:tracke+offer w:transl w:trust w:trust+it w:ts w:tudo w:turn+my w:turn+up w:twice+when
      w:typing w:unders w:unknow w:uns w:use+to w:userna w:using w:valida w:value+yaml w:value+|
      w:verdic w:video+call w:vite w:vite+| w:wear w:wear+glove w:week+s w:well w:what+|
      w:when+order w:which+featur w:wish w:with+keyboa w:worst w:worth w:would+not w:|+apunta
      w:|+aument w:|+bring w:|+close w:|+come w:|+config w:|+confir w:|+cookie w:|+duplic w:|+e
      w:|+editar w:|+everyo w:|+fecha w:|+hoje w:|+hotel w:|+idea w:|+invest w:|+lot w:|+mark
      w:|+mas w:|+muestr w:|+ordena w:|+page w:|+passwo w:|+pessoa w:|+please w:|+pon w:|+profes
      w:|+progra w:|+robo w:|+self w:|+seria w:|+servic w:|+sketch w:|+speed w:|+survey w:|+wareho
      w:|+weekly w:|+when w:|+who
  - weight: -0.06
    features: >
      act:describe>term act:examine>findings act:examine>requirements field:product_planning+ w:16+|
      w:31 w:404+| w:8080 w:8080+| w:about+them w:accoun+| w:acepta w:acesso+| w:addres+visibl
      w:admin+| w:adult w:afford w:alone w:alone+| w:amigo w:any+way w:api+return w:as+custom
      w:as+one w:as+well w:bad+is w:banner w:belong w:below w:biblio w:biblio+| w:bien w:borra
      w:bring w:by+callin w:cada+versio w:callba w:carpet w:carrin w:carrit+| w:change+its
      w:change+my w:change+that w:checkl w:claim w:clave+| w:clean w:codigo w:com+teste
      w:comman+line w:confer w:config+| w:consul+por w:contra+| w:correc w:cuaren w:cuaren+petici
      w:da+api w:dato+con w:de+baja w:delete+| w:dentro w:dia+en w:dia+| w:dictio w:digit+code
      w:do+in w:do+other w:do+with w:docker+compos w:donor w:double w:due w:else w:em+que w:empiez
      w:entorn+| w:es+lo w:estour w:every+new w:exist+| w:fail+about w:feed+reader w:fila+de
      w:file+is w:fiscal w:folder+| w:food w:for+thi w:from+other w:garant w:garant+que w:genera
      w:github+| w:groupe w:groupe+by w:ha w:haga w:happen+when w:hardco+in w:have+look
      w:help+people w:helpin w:how+bad w:hypoth w:i+need w:i+try w:ignora w:img w:in+it w:instru
      w:intere w:is+hardco w:is+| w:it+has w:it+if w:js+| w:just+by w:key w:know+it w:known w:la
      w:la+| w:lancar w:lanzam w:leer w:librer+de w:loadin w:lock+screen w:logged+in w:loud
      w:loyalt+scheme w:mailer w:mailer+| w:making w:matrix w:me+same w:me+which w:mean+| w:menu+|
      w:mes+| w:migrat+| w:minimo+que w:minu w:mira+que w:mislea w:mitad w:month+end w:month+s
      w:motiva w:movil w:muestr w:musica+| w:name+with w:new+user w:newsle+went w:nobody+can
      w:node+16 w:noite w:nos+convie w:note w:numa w:nunca w:on+friday w:on+here w:on+last w:on+lock
      w:on+open w:on+receip w:on+what w:on+workin w:one+at w:one+see w:one+time w:opcion
      w:open+intern w:ordena+por w:order+by w:our+databa w:our+error w:our+xml w:out+why w:out+with
      w:overvi w:pagina+| w:para+ler w:parent+portal w:pdf+librar w:pedind w:pela+api w:petici+de
      w:place w:poke w:porque w:portad w:possib+| w:pr w:pressi w:propos+how w:pueden w:que+adivin
      w:que+deberi w:que+fica w:que+librer w:que+mis w:que+precis w:quebra w:quedo w:quem+abre
      w:quien w:quital+| w:random+| w:range w:receip w:recupe w:recurr w:redise w:replac+it w:reprod
      w:reset+link w:return+| w:revoke+api w:rework+that w:right+to w:rota w:roubad w:route w:s+api
      w:s+at w:s+data w:s+mislea w:safari w:salen w:scheme w:sentry w:server+on w:servic+return
      w:shell w:shift+| w:should+do w:should+each w:should+look w:show w:show+them w:sign+in
      w:sign+up w:single+page w:six+month w:social w:someth+i w:speech w:state+| w:step+three
      w:subcom w:sube w:subtit w:swap+shift w:syntax+error w:table+of w:tag w:tag+| w:taken w:task+|
      w:teache+| w:ten+second w:ten+| w:termin w:teste+de w:teste+garant w:that+sign w:them+so
      w:they+differ w:thi+thing w:tipo w:to+field w:to+find w:to+me w:token+after w:true+| w:try+on
      w:type w:typo w:up+halfwa w:user+do w:user+id w:veze w:veze+| w:visibl w:vulner w:watche
      w:we+ask w:weekly+digest w:weight w:welcom w:went+out w:what+parent w:whatev w:why+doe
      w:wizard+| w:work+with w:would+look w:wrote w:x w:your w:zero w:zone w:|+after w:|+bot
      w:|+calend w:|+do w:|+fail w:|+fake w:|+health w:|+lower w:|+name w:|+pin w:|+point w:|+quote
      w:|+redise w:|+report w:|+reset w:|+say w:|+star w:|+sube w:|+teache
  - weight: -0.07
    features: >
      act:examine>documents act:write w:7 w:amigo+| w:app+just w:at+all w:at+| w:atrasa w:automa
      w:automa+check w:badly w:baixar w:bar w:behavi w:beta w:booked w:build+| w:bundle+| w:caminh+|
      w:can+charge w:chop w:cola+de w:config+file w:contad w:copy w:could+one w:dbt w:de+compro
      w:de+mi w:deberi+poder w:defini+| w:delete+for w:do+not w:dotdot w:elegir w:en+su w:end+in
      w:endpoi+that w:entera w:entrar+| w:entre+amigo w:error+messag w:eviden+| w:fail+every w:faq
      w:few w:fire w:flag w:foto+de w:gasto+| w:gb w:go+or w:guide+| w:habit w:handin w:hardco
      w:heard w:her w:i+give w:i+ve w:image+in w:in+one w:in+ten w:into+piece w:ipad w:it+all
      w:it+throug w:java w:javasc w:js w:kick w:kiosk w:knowin w:let+custom w:librar+we w:list+in
      w:lista+de w:mainta w:manage w:mejor w:minuto+| w:mkdoc w:monito w:monito+| w:move+to w:newsle
      w:nice w:no+go w:no+meu w:no+vuelva w:nobody+notice w:nombre+| w:nossa w:not+though w:of+main
      w:ok w:one+go w:one+s w:open+| w:ordem w:our+intern w:outra+pessoa w:page+with w:parse w:passo
      w:payrol w:pela+primei w:pelo w:piece+we w:player w:presup w:presup+| w:price w:primei+vez
      w:primei+| w:probar+en w:proble+| w:proof w:prueba+para w:python+| w:quando+dua w:que+le
      w:quem+foi w:quero+sua w:rama w:read+our w:reader+| w:readin+| w:readme w:redire w:refaz
      w:regrou w:regrou+it w:reques+for w:retry w:return+200 w:revoke w:rival w:salida w:saved w:see
      w:sem+parar w:sensit w:sent+to w:seven w:ship+| w:side+| w:siguen w:sobe w:some+sort
      w:someth+to w:sound+like w:sound+| w:stay+| w:subjec w:subjec+| w:tamper w:test+plan
      w:that+down w:their+accoun w:their+compan w:they w:thing+we w:to+api w:to+bottom w:to+for
      w:to+get w:to+regist w:to+render w:to+start w:to+talk w:too w:toolba w:trying w:tsx w:turned
      w:tutor w:tv+| w:undefi w:up w:vazame w:vazame+de w:venta w:verifi w:versao w:vs
      w:vuelva+pasar w:warn w:warnin+| w:we+need w:what+person w:where+we w:you+are w:you+go
      w:zoom+para w:|+alguie w:|+archiv w:|+automa w:|+browse w:|+chop w:|+deja w:|+depend
      w:|+deprec w:|+dime w:|+explai w:|+extrac w:|+four w:|+got w:|+mkdoc w:|+nightl w:|+offer
      w:|+public w:|+quem w:|+refaz w:|+regrou w:|+revoke w:|+show w:|+sort w:|+usuari
  - weight: -0.08
    features: >
      act:describe>documents w:0+| w:3 w:4 w:above w:accoun+is w:add+test w:adivin w:admin+can
      w:agains+its w:apple w:around+it w:availa w:better w:biblio+boa w:blind w:boa w:bump w:bundle
      w:buscad w:cadast w:cambio+| w:cart+| w:caso+raro w:clear w:code+| w:comman+palett
      w:compla+about w:compos w:consum+de w:cortam w:cortam+do w:cosa w:de+acesso w:de+barra
      w:de+error w:dejamo w:digest w:docstr w:domain+| w:em+csv w:encodi w:entorn w:entra w:estar
      w:even+when w:expire w:factur+del w:failed w:from+there w:fuera w:funcio+| w:gift w:group
      w:hora+| w:icon w:import+from w:in+as w:in+five w:instal+step w:invali w:isso+| w:issue+|
      w:it+obviou w:keep+it w:keyboa w:layer+| w:letra w:lettin w:lista+vazia w:lo+minimo w:mal
      w:mano w:marcar w:me+| w:meno+| w:mensaj+de w:menu+latera w:mi+cuenta w:micros w:mile
      w:minha+senha w:mood w:move+from w:mum w:must+not w:my+mum w:need+| w:newest w:nivel
      w:notifi+centre w:numero+en w:obviou w:one+handed w:out+| w:palett w:para+calcul w:passwo+is
      w:patien w:pequen w:pickin w:pista w:poder w:por+donde w:proble w:profes w:prove+who w:public
      w:puso w:puso+etique w:qual w:que+client w:que+cortam w:que+dejamo w:que+es w:ready+before
      w:refact w:resolv+| w:row w:sala w:sdk w:sei w:sem+querer w:senha+do w:settin+page w:should+i
      w:shown w:sidewa w:spell+out w:su+base w:survey w:switch w:tal w:tal+cual w:target w:that+must
      w:that+only w:there+any w:there+| w:they+are w:thing w:thing+that w:though+it w:time+in
      w:tipo+de w:travel w:try+| w:up+with w:van w:vece+| w:verdad+| w:visibl+to w:waitli w:wall
      w:we+lose w:weathe w:what+people w:when+they w:where+should w:whole w:with+empty w:wordin+|
      w:yaml+| w:|+appoin w:|+bump w:|+ci w:|+constr w:|+consum w:|+doe w:|+instal w:|+me w:|+meu
      w:|+minha w:|+puede w:|+saldo w:|+script w:|+scroll w:|+spell w:|+tem w:|+there
  - weight: -0.09
    features: >
      act:ask>documents act:make>findings act:mend>documents act:write>checks w:17 w:404 w:able
      w:able+to w:acresc w:acros+page w:add+it w:again w:agenda w:airflo w:ajusta+| w:along+with
      w:alread+have w:annoyi w:argume+| w:arregl w:as+its w:ask+| w:at+rest w:baffle w:bigges+custom
      w:by+editin w:by+hand w:call+in w:caminh w:cancel+| w:card+| w:catego+| w:com+acesso w:coment
      w:coming+back w:como+se w:consol w:consum w:copyri w:copyri+year w:crea w:cypres+| w:dag
      w:day+they w:de w:de+client w:de+memori w:debug w:demai w:detail w:diff w:em+toda w:email+from
      w:emplea w:entran w:error+de w:error+del w:especi w:estamo+mandan w:eviden w:exampl+| w:expens
      w:expiry w:faz+| w:find+out w:float w:for+people w:from+our w:get+at w:go+back w:handle
      w:here+s w:hotel w:how+will w:imagem w:import+| w:in+file w:in+issue w:in+locals w:in+with
      w:incogn w:just+your w:kanban w:kitche w:lab w:love w:make+that w:medica w:memori+| w:metric+|
      w:mixpan w:mixpan+| w:modo w:mornin w:musica w:nome w:nome+do w:nothin+| w:of+every w:of+my
      w:on w:one+you w:or+cypres w:our+bigges w:out+of w:petici w:photo w:pickle+load w:playwr+or
      w:podem w:pool w:prefer+| w:provid w:proyec+| w:python+3 w:quarte w:quarte+| w:que+caso
      w:que+ningue w:questi+| w:recurr+invoic w:report+card w:roundi w:rs w:s+no w:say+why
      w:script+that w:secret w:see+their w:serve w:sigue w:src w:state+in w:su w:subscr w:svg
      w:syntax w:table+in w:tap w:tarde w:tenant w:that+out w:there+someth w:these w:they+do
      w:thirty w:three+differ w:to+cut w:togeth w:tomorr+| w:venda w:veo w:view+for w:we+alread
      w:what+did w:who+has w:who+viewed w:will+happil w:with+every w:worked w:workin+after
      w:you+trust w:|+acresc w:|+code w:|+crea w:|+email w:|+escrev w:|+expose w:|+feed w:|+file
      w:|+link w:|+mostra w:|+necesi w:|+parent w:|+playwr w:|+procur w:|+sale w:|+suite w:|+timeta
      w:|+try
  - weight: -0.1
    features: >
      field:dependencies w:1+| w:16 w:2+0 w:abando w:about+to w:acceso w:affect w:affect+us
      w:again+| w:apunta w:assina w:at+our w:backfi w:belong+to w:bot w:bottom w:build w:claro
      w:compon+in w:conser+| w:conver+de w:cpf w:custom+to w:dar w:de+horari w:de+sistem w:de+verdad
      w:design+it w:dime w:drive w:dropdo w:edit+| w:em+requis w:entend w:fila+| w:first+run
      w:free+| w:from+acros w:gantt w:gap w:gerar w:gps w:handed w:handed+| w:have+not w:http+client
      w:idea+| w:identi w:in+projec w:in+way w:it+feel w:it+| w:item w:just w:load w:lot w:lot+of
      w:lote w:manage+| w:mano+| w:mapa+| w:matter w:matter+| w:media w:micros+| w:millio+row
      w:minuto w:more+than w:myself w:night+| w:nombre+del w:not+start w:nothin+to w:offlin+mode
      w:on+thi w:once w:or+just w:or+no w:order+histor w:other+is w:parar w:people+who w:people+will
      w:pi w:procur w:provid+s w:que+gente w:que+lo w:quem+tem w:rank w:rank+them w:raro w:restau
      w:reword+them w:sale w:servid+de w:set+| w:slot+| w:someth+about w:someth+| w:spell w:tela
      w:that+affect w:that+i w:thi+change w:to+my w:trial w:us+to w:ve w:vecino w:verdad w:view
      w:viewed w:walk+throug w:we+should w:webhoo w:weekly+| w:weigh w:weigh+up w:where+i
      w:which+would w:who+can w:who+could w:who+know w:wordin w:work+| w:write w:wrong+way w:zoom
      w:|+doc w:|+five w:|+has w:|+log w:|+nadie w:|+on w:|+pagina w:|+rank w:|+weigh
  - weight: -0.11
    features: >
      manner:fault manner:fault? w:5 w:added w:agenda+| w:al+cambia w:anadir w:ano w:app+|
      w:archiv+| w:area+do w:audit w:auth w:avalia w:baja w:be+one w:bigges w:binary w:budget
      w:calcul+de w:cent w:certif w:check+that w:compon+| w:con+su w:consta w:could+read w:coveri
      w:cpu+use w:creden w:cypres w:da+conta w:da+loja w:de+config w:de+pago w:de+public
      w:delete+unused w:deveri+ser w:digit w:digita w:domain w:droppe w:each+run w:ela w:escrib
      w:escrib+prueba w:expose w:fall w:false w:fetche w:fichei w:filtro+de w:fixa w:forgot
      w:friday+| w:gimnas w:git w:go+on w:grafan w:grafic w:hash w:hay+| w:helper+| w:hit w:horari+|
      w:hour+| w:id+is w:in+1 w:in+header w:into+one w:invest w:ios w:is+in w:label w:licenc
      w:linha+| w:member+| w:migra+para w:more w:my+pi w:na+tela w:naviga w:necesi w:ni w:no+change
      w:on+that w:option+| w:ordena w:otra+web w:our+own w:our+servic w:out+which w:para w:pasar+|
      w:pi+| w:pide w:podcas w:privad w:pull w:punto+| w:q w:que+podria w:quital w:quote w:random
      w:refund w:reveal w:right+in w:s+addres w:s+messag w:s+ticket w:scan w:scenar w:se+perde
      w:segund w:set+up w:should+see w:some+people w:stall+at w:statu w:stay+on w:stolen w:tarea
      w:that+all w:to+book w:to+it w:to+public w:to+pull w:total w:ultima w:vouche w:we+call
      w:why+do w:window+| w:write+up w:|+add w:|+alguem w:|+ante w:|+anythi w:|+arregl w:|+contra
      w:|+cover w:|+integr w:|+loyalt w:|+mis w:|+port w:|+quital w:|+swap w:|+thing w:|+though
      w:|+thumbn w:|+usa w:|+volunt
  - weight: -0.12
    features: >
      act:ask>requirements act:describe>other act:settle w:1+0 w:algo+que w:algum w:altern
      w:build+on w:bun w:by+cent w:cada+vez w:call w:celula+| w:chart+| w:clock w:club w:comand
      w:comman+| w:contra w:cuenta+de w:cut+| w:de+correo w:de+lista w:de+pedido w:deja w:dispos+|
      w:doc w:empeza+| w:filtro+por w:float+| w:forma+de w:full+text w:hace w:in+app w:in+parall
      w:logged w:look+like w:mensaj w:mode+that w:necesi+que w:next+| w:no+se w:our w:our+packag
      w:oye w:pacien w:para+tre w:parame w:parar+no w:partir w:pasa w:pickle w:planni w:please+|
      w:pouca w:prefer w:profil w:rara w:read+from w:reliab w:reliab+| w:remind w:reorde w:repo+|
      w:reword w:safe+to w:sao w:score w:se+perdem w:she w:sleep+| w:start+on w:surviv+| w:take+its
      w:tangle w:throug+what w:to+their w:todo+client w:tudo+que w:tv w:used w:vazia w:vuelve
      w:week+| w:what+can w:what+could w:word w:would+i w:write+one w:|+avalia w:|+cli w:|+coloca
      w:|+escrib w:|+go w:|+reword w:|+thi w:|+viewer w:|+ya
  - weight: -0.13
    features: >
      field:programming? w:2+millio w:alongs w:altern+| w:aparec+inteir w:api+key w:are+not w:argume
      w:asked w:behave w:big w:bug+| w:caller w:care w:carry+on w:case w:click w:codigo+de w:commit
      w:cpu w:de+produc w:del+modulo w:deprec w:descri+old w:direcc+de w:do+for w:doe+what w:dueno
      w:en+movil w:endpoi+| w:enviro w:escrev w:exit w:featur w:ffmpeg w:five w:for+them w:forma
      w:hide w:it+in w:key+is w:launch w:leitor w:let+me w:logger w:login+for w:long+line w:lower
      w:markdo w:meilis w:mete w:mode+| w:nessa w:not+trust w:off+| w:one+of w:organi w:page+for
      w:pago+| w:pantal+de w:previo w:protec w:prove w:refere+| w:remind+| w:rewrit+them w:semana+|
      w:side+of w:since w:smalle w:stall w:stripe w:sync+comman w:that+we w:that+would w:to+write
      w:tomorr w:volunt w:wake w:where+you w:yet+| w:you+can w:|+atuali w:|+choose w:|+direcc
      w:|+editor w:|+everyw w:|+export w:|+genera w:|+mete w:|+nothin w:|+you
  - weight: -0.14
    features: >
      w:about+one w:aqui w:arm w:arrast+| w:as+altern w:back+office w:catego w:coloca w:constr+|
      w:contai+| w:copia+de w:counte w:descri w:dia w:dispos w:do+they w:draft w:dump w:empeza
      w:explai w:file+it w:form+| w:green w:includ+| w:it+down w:keycha w:kill w:leak w:lector+de
      w:lista w:main w:mandan w:me+throug w:melhor+no w:mobile+app w:mock w:mqtt w:negati w:next+to
      w:on+arm w:on+with w:or+go w:output w:parser+| w:party+| w:playli w:playwr w:port+| w:privat
      w:pro+| w:probar w:qualqu+coisa w:que+produt w:que+solo w:query+| w:relato w:se w:se+queda
      w:side w:size w:slot w:sure w:take w:take+it w:telefo+| w:token+in w:treino w:true w:vet
      w:viewer w:what+that w:|+change w:|+cuando w:|+help w:|+here w:|+mail w:|+upgrad w:|+walk
      w:|+will
  - weight: -0.15
    features: >
      object:requirements w:alguem w:apaga w:away+| w:backup w:better+| w:book w:branch w:brasil
      w:brasil+| w:button+| w:by w:check w:colour w:cuando w:de+devolu w:duplic+| w:eleven w:else+|
      w:empty w:estamo w:everyb w:extra w:faz w:fazer w:fica w:github w:hint w:if+one w:ignore
      w:in+my w:invoic+| w:json+| w:listen w:loyalt w:mai w:markdo+render w:one+run w:or+not
      w:para+as w:percen w:perde w:perdem w:readme+| w:redi w:set w:team+s w:tela+| w:term w:term+|
      w:timeta w:to+each w:twilio w:up+how w:variav w:we+only w:what+our w:when+you w:wiki
      w:|+archit w:|+check w:|+find w:|+if w:|+other w:|+permit w:|+quai w:|+their w:|+think
  - weight: -0.16
    features: >
      last:alter w:api+| w:ask+for w:at w:can+| w:chat w:coming w:compla w:credit w:cycle w:de+mapa
      w:decide+que w:deploy+| w:displa+| w:do+| w:drift w:export+featur w:findin w:form w:fortun
      w:forty w:go w:hand w:happil w:head w:i+have w:import w:it+into w:lector w:level w:lighte
      w:listin+| w:loop w:meal w:most w:nested w:note+to w:npm w:null w:one+client w:parall w:podria
      w:public+| w:punto w:querer w:re w:runner w:so+quero w:tab w:teache w:them+in w:they+be
      w:to+match w:token+| w:tudo+| w:variab w:ventan w:we+do w:websoc+| w:window w:wipe
      w:write+down w:yml+| w:|+al w:|+falta w:|+only w:|+search w:|+solo
  - weight: -0.17
    features: >
      field:performance? w:attach w:away w:be+able w:blog w:dashbo w:de+base w:diagno w:do
      w:foi+descon w:for+thirty w:friday w:gasto w:go+with w:halfwa w:hook+| w:in+plain w:in+thi
      w:it+should w:librar w:migrat w:millio w:mostra w:of+our w:one+| w:panel w:pantal+| w:por+que
      w:reconn+| w:run+tour w:sai w:should+someon w:sit+in w:that+start w:tour w:tour+for w:ultimo
      w:waitin w:walk w:warnin w:|+it w:|+qualqu w:|+websoc
  - weight: -0.18
    features: >
      act:describe act:mend>term field:privacy? field:programming field:user_interfaces w:board
      w:bug w:build+it w:coisa+| w:compro w:crash+report w:do+modulo w:done w:four w:holida w:html
      w:if+you w:in+javasc w:into+storie w:it+out w:it+up w:let+you w:linha w:manual+| w:me w:meno
      w:mundo w:not+| w:numero w:permit w:plain w:pod w:printe w:questi w:s+| w:scope+it w:second+|
      w:shift w:short w:sql w:storie+| w:ticket+| w:to+try w:todo+mundo w:unique w:used+| w:vended
      w:went w:with+it w:yml w:|+two
  - weight: -0.19
    features: >
      act:compare>other w:2 w:area w:can+be w:confli w:dame w:devuel w:ending w:feel+like w:file
      w:http w:kb w:line+functi w:match w:move+it w:offer+| w:office w:open w:parser w:pas w:please
      w:puede w:search+| w:signed+in w:table+| w:tax w:think w:throug+it w:usa w:which+of
      w:which+one w:|+dame w:|+refact
  - weight: -0.2
    features: >
      act:compare field:identity? w:approa w:calend+| w:case+for w:change+to w:chave+de w:constr
      w:creati w:databa+passwo w:descon+| w:dev w:displa w:do+client w:estao w:for+recurr w:foreve
      w:forty+line w:functi+in w:gauge w:haz w:horari w:is+that w:or+is w:pagina+de w:pedido+|
      w:pedir w:pick w:primei w:qualqu w:recurr+event w:refere w:reset w:result+| w:round
      w:their+first w:to+hook w:we+know w:with+same w:you+expect w:|+each w:|+haz w:|+no
  - weight: -0.21
    features: >
      field:localisation w:arrast w:browse w:campo w:come w:compon w:confus w:conta w:correo+|
      w:criter w:formul w:guest w:has+no w:head+| w:ler w:levant w:matche w:my+head w:na w:nova
      w:person w:portal w:reconn w:releas+| w:repeti w:salon w:strang w:time+zone w:voce+organi
      w:weekly w:yet w:you+re w:|+memori w:|+proces
  - weight: -0.22
    features: >
      field:payments field:payments? w:40 w:anunci w:atuali w:becaus+we w:cual w:enlace w:esta
      w:exampl w:export w:fake w:imposs w:index+| w:look w:mas w:month w:owner w:pago w:pela w:py+|
      w:quai w:rate w:read w:respon w:safe w:scroll w:securi w:sent w:somebo w:spec w:telefo w:use
      w:what+it w:worker w:|+could w:|+descri w:|+mira w:|+nosso w:|+propos
  - weight: -0.23
    features: >
      object:designs w:adicio w:agrega w:appoin w:can w:cancel w:code w:cualqu w:demo w:dessa
      w:deveri w:give+up w:if w:it w:mainte w:memori w:ningue w:promis w:propos w:rememb w:reserv+|
      w:|+adicio w:|+agrega
  - weight: -0.24
    features: >
      field:credentials? manner:and_build_it manner:and_build_it? w:attach+pdf w:checki w:close
      w:de+todo w:descon w:devolu w:i+only w:if+i w:mapa w:minute w:on+every w:only+one w:previe
      w:queda w:query w:resume w:sample w:say+which w:two+| w:writte w:|+baixa w:|+sugges
  - weight: -0.25
    features: >
      act:ask>designs last:describe last:make manner:irreversible manner:irreversible? w:add+missin
      w:consul w:csv w:custom+s w:de+sms w:decima w:decima+| w:defaul+port w:falta w:get+it w:guia
      w:hour w:issue w:length w:melhor w:mira w:nadie w:para+quem w:port+to w:rewrit+it w:to+do
      w:zone+|
  - weight: -0.26
    features: >
      act:compare>term act:examine>other act:make>decisions w:direcc w:finish w:mentio w:print
      w:produc+| w:pupil w:reques+| w:|+menu
  - weight: -0.27
    features: >
      act:alter>requirements field:accessibility manner:tiny manner:tiny? w:aceita w:algo w:confir
      w:de+novo w:de+reserv w:del w:downlo w:duplic w:fila w:for+| w:helper w:input w:like w:mark
      w:no w:onboar w:pick+| w:priori w:really w:return w:sabe w:servic+de w:someth w:sort w:sound
      w:time+out w:which w:who w:|+docker w:|+list w:|+remove
  - weight: -0.28
    features: >
      field:law field:law? w:approv w:come+out w:comman w:cost w:detect w:free w:hacer w:integr
      w:platfo w:py w:queue w:tiny w:|+rewrit
  - weight: -0.29
    features: >
      w:change+defaul w:ci w:end+up w:expect w:filter w:hora w:left w:out+for w:people w:search
      w:senha w:step w:suite w:unused
  - weight: -0.3
    features: >
      field:security field:security? w:accoun w:agains w:alguie w:ante w:desde w:fecha w:field+|
      w:page+| w:sleep w:their w:|+client
  - weight: -0.31
    features: >
      manner:settled manner:settled? w:copia w:live+in w:number w:pin w:post+| w:reader w:sync
      w:think+of w:tracke w:value w:you
  - weight: -0.32
    features: >
      w:addres+| w:backgr w:can+read w:cookie w:includ w:login w:nothin w:quem w:restar+| w:storie
      w:test
  - weight: -0.33
    features: >
      field:identity w:app+keep w:bookin+| w:enough w:gente w:in+backgr w:passwo+| w:que+se w:token
  - weight: -0.34
    features: >
      act:ask>checks act:settle>other manner:tiny+ w:all+| w:chave w:date w:delive w:filtro w:in
      w:look+| w:member w:nombre w:normal w:presen w:quando w:same w:seed w:signed w:suite+|
      w:|+nobody w:|+set
  - weight: -0.35
    features: >
      field:observability? w:blueto+scale w:day w:error w:layer w:leave w:link w:manual w:missin
      w:monta w:scale w:simpli w:|+monta w:|+simpli
  - weight: -0.36
    features: >
      w:ante+de w:bank w:de+dato w:get w:night w:one+shared w:result w:semana w:skip w:split+bill
      w:still w:submit w:sugges w:yaml
  - weight: -0.37
    features: >
      w:crash w:nasty w:rewrit w:though w:ticket
  - weight: -0.38
    features: >
      field:documentation w:correo w:fetch w:know+what w:notice w:port w:sit w:teste w:transa+|
      w:|+update
  - weight: -0.39
    features: >
      field:product_planning field:product_planning? w:accept w:backgr+| w:mail w:mode w:nos w:not
      w:reserv w:|+how
  - weight: -0.4
    features: >
      w:answer w:cover w:delete w:node w:sms w:what
  - weight: -0.41
    features: >
      field:cloud_costs? w:blueto w:decide+what w:differ w:step+|
  - weight: -0.42
    features: >
      act:mend>other w:alread w:next w:screen+| w:twice w:websoc w:|+not w:|+our w:|+read
  - weight: -0.43
    features: >
      w:base+de w:invoic w:start w:verify w:what+do
  - weight: -0.44
    features: >
      w:grey w:help w:transa w:under
  - weight: -0.45
    features: >
      last:mend w:half w:librar+| w:read+| w:should+we w:someon w:switch+to w:user
  - weight: -0.46
    features: >
      w:fail
  - weight: -0.47
    features: >
      term:moving_a_system w:remove
  - weight: -0.48
    features: >
      w:before w:button w:hook w:is w:test+| w:there
  - weight: -0.49
    features: >
      field:documentation? field:testing field:testing? w:arm64 w:conseg w:count w:|+use
  - weight: -0.5
    features: >
      w:featur+|
  - weight: -0.51
    features: >
      w:al w:becaus w:foi w:listin w:shoppe w:what+to w:|+rename
  - weight: -0.52
    features: >
      w:paying w:pdf w:restar
  - weight: -0.53
    features: >
      w:bill w:that+|
  - weight: -0.54
    features: >
      act:mend w:image w:say w:week
  - weight: -0.55
    features: >
      w:out+what w:settin w:we+use w:|+de
  - weight: -0.56
    features: >
      w:folder w:pantal w:reques
  - weight: -0.57
    features: >
      w:text
  - weight: -0.58
    features: >
      w:after w:some
  - weight: -0.59
    features: >
      w:0 w:what+should
  - weight: -0.6
    features: >
      w:ship
  - weight: -0.61
    features: >
      field:accessibility?
  - weight: -0.62
    features: >
      w:from+their w:name
  - weight: -0.63
    features: >
      w:docker w:rename
  - weight: -0.64
    features: >
      w:card w:passwo w:screen w:|+people
  - weight: -0.65
    features: >
      act:write>other w:anyone
  - weight: -0.66
    features: >
      act:devise>designs w:how+should w:menu
  - weight: -0.67
    features: >
      w:defaul
  - weight: -0.68
    features: >
      w:1
  - weight: -0.69
    features: >
      longer:6 w:calend
  - weight: -0.71
    features: >
      w:le
  - weight: -0.72
    features: >
      w:endpoi w:is+there
  - weight: -0.73
    features: >
      field:observability
  - weight: -0.74
    features: >
      w:archit
  - weight: -0.75
    features: >
      w:try
  - weight: -0.78
    features: >
      w:whethe
  - weight: -0.79
    features: >
      field:user_interfaces?
  - weight: -0.82
    features: >
      w:pagina
  - weight: -0.85
    features: >
      w:find
  - weight: -0.86
    features: >
      w:everyw
  - weight: -0.87
    features: >
      w:could
  - weight: -0.88
    features: >
      w:ask
  - weight: -0.93
    features: >
      w:|+can
  - weight: -0.94
    features: >
      w:archiv w:list
  - weight: -1.29
    features: >
      w:page
