# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.54
bands:
  - weight: 2.1
    features: >
      field:system_structure field:system_structure?
  - weight: 2.04
    features: >
      object:decisions
  - weight: 1.8
    features: >
      w:servic+|
  - weight: 1.76
    features: >
      field:databases
  - weight: 1.74
    features: >
      w:servic
  - weight: 1.58
    features: >
      act:alter>term
  - weight: 1.57
    features: >
      field:distributed_work+
  - weight: 1.56
    features: >
      w:separa
  - weight: 1.55
    features: >
      terms:1
  - weight: 1.53
    features: >
      w:us
  - weight: 1.45
    features: >
      term:state_and_messages?
  - weight: 1.35
    features: >
      act:make>term
  - weight: 1.34
    features: >
      w:back+end w:severa
  - weight: 1.32
    features: >
      w:we+can
  - weight: 1.31
    features: >
      w:intern+| w:workin+|
  - weight: 1.27
    features: >
      act:settle>term
  - weight: 1.24
    features: >
      w:system
  - weight: 1.23
    features: >
      w:its+own
  - weight: 1.22
    features: >
      act:devise>decisions w:model
  - weight: 1.16
    features: >
      term:the_shape_of_the_system? w:cope w:core
  - weight: 1.14
    features: >
      w:conver
  - weight: 1.1
    features: >
      term:moving_a_system+
  - weight: 1.09
    features: >
      w:us+|
  - weight: 1.07
    features: >
      w:workin
  - weight: 1.05
    features: >
      w:engine
  - weight: 1.01
    features: >
      w:cada
  - weight: 0.99
    features: >
      w:store
  - weight: 0.97
    features: >
      w:server
  - weight: 0.95
    features: >
      w:app+| w:backen
  - weight: 0.94
    features: >
      w:despue
  - weight: 0.91
    features: >
      w:parte+|
  - weight: 0.9
    features: >
      term:a_design_choice? w:centra w:centra+|
  - weight: 0.87
    features: >
      w:author
  - weight: 0.86
    features: >
      longer:20 term:room_to_extend
  - weight: 0.83
    features: >
      term:growth term:growth? w:ever w:own
  - weight: 0.82
    features: >
      w:|+game
  - weight: 0.81
    features: >
      w:design+our
  - weight: 0.8
    features: >
      w:codeba
  - weight: 0.78
    features: >
      w:single
  - weight: 0.76
    features: >
      field:dependencies?
  - weight: 0.75
    features: >
      w:proces
  - weight: 0.74
    features: >
      manner:upheaval manner:upheaval?
  - weight: 0.73
    features: >
      w:moving
  - weight: 0.71
    features: >
      w:each+other w:per w:surviv
  - weight: 0.7
    features: >
      w:move+all w:rule w:struct
  - weight: 0.69
    features: >
      w:de+cada w:deve
  - weight: 0.68
    features: >
      manner:sweeping manner:sweeping? w:databa+| w:|+move
  - weight: 0.67
    features: >
      mood:question w:acros w:em w:rest
  - weight: 0.66
    features: >
      w:client w:of+them
  - weight: 0.64
    features: >
      term:room_to_extend? w:stored
  - weight: 0.63
    features: >
      field:distributed_work? manner:wish manner:wish? w:app w:for+every
  - weight: 0.62
    features: >
      w:we
  - weight: 0.61
    features: >
      w:sellin w:ui
  - weight: 0.6
    features: >
      w:deve+ficar w:entre w:ficar w:multip
  - weight: 0.59
    features: >
      w:keep+workin
  - weight: 0.58
    features: >
      w:event w:later w:later+| w:vario
  - weight: 0.57
    features: >
      w:arquit w:end
  - weight: 0.56
    features: >
      w:reescr w:with+way w:|+which
  - weight: 0.55
    features: >
      w:con w:keepin w:shop w:way w:|+should
  - weight: 0.54
    features: >
      w:conseq w:conseq+| w:logic
  - weight: 0.53
    features: >
      w:modulo+| w:split
  - weight: 0.52
    features: >
      w:ao+mesmo w:indepe w:mesmo+tempo w:tempo w:to+take
  - weight: 0.51
    features: >
      w:apart w:apart+| w:api w:banco w:design w:modela w:slow
  - weight: 0.49
    features: >
      w:every+module w:party w:region w:third w:third+party
  - weight: 0.48
    features: >
      w:data w:ledger w:postgr w:toda
  - weight: 0.47
    features: >
      w:from w:here+| w:need+to
  - weight: 0.46
    features: >
      w:betwee w:copy+of w:draw w:need w:of+data w:or w:own+copy w:today w:today+| w:we+ve
      w:|+conver w:|+fix
  - weight: 0.45
    features: >
      manner:upheaval+ w:record w:reestr w:|+migrat w:|+reestr
  - weight: 0.44
    features: >
      longer:12 term:the_shape_of_the_system+ w:collab w:down+| w:editor w:fix w:to+severa
  - weight: 0.43
    features: >
      manner:opinion manner:opinion? w:web+app
  - weight: 0.42
    features: >
      w:tiene
  - weight: 0.41
    features: >
      act:ask>other w:dato+de w:end+from w:other w:sistem+de w:todo
  - weight: 0.39
    features: >
      act:write>term manner:later manner:later? w:every w:functi+| w:intern w:lay+out w:other+|
      w:while w:would+you
  - weight: 0.38
    features: >
      field:dependencies w:keep w:mean w:|+app w:|+decide
  - weight: 0.37
    features: >
      w:sem+intern
  - weight: 0.36
    features: >
      w:schedu w:tienda w:tienda+| w:|+con
  - weight: 0.35
    features: >
      field:operations? w:from+one w:ou w:postgr+| w:reason w:reason+| w:sentid w:tool
  - weight: 0.34
    features: >
      w:ao w:everyt+in w:live w:server+| w:web
  - weight: 0.33
    features: >
      act:devise>other w:behind w:plan w:way+to w:|+worker
  - weight: 0.32
    features: >
      act:ask>decisions w:api+de w:c w:cachin w:how+would w:precis w:sin w:|+split
  - weight: 0.31
    features: >
      act:alter w:both+set w:depend w:entreg w:evento w:evento+| w:fase w:por+fase w:set+of w:state
  - weight: 0.3
    features: >
      act:examine>term w:bus w:comuni w:shard w:where w:|+shard w:|+tiene w:|+we
  - weight: 0.29
    features: >
      terms:3 w:doing w:game w:parte w:system+|
  - weight: 0.28
    features: >
      act:alter>other field:interfaces_between_programs+ w:arquit+| w:made w:old+one w:outra w:run
      w:sem w:sqlite w:to+one
  - weight: 0.27
    features: >
      last:ask w:live+| w:share w:we+re
  - weight: 0.26
    features: >
      w:fila w:here w:over w:|+every
  - weight: 0.25
    features: >
      w:graphq+| w:machin w:machin+| w:time+|
  - weight: 0.24
    features: >
      field:games? w:aplica w:deberi w:dua w:mesmo w:migra w:say w:|+migra
  - weight: 0.23
    features: >
      w:everyt w:for+our w:lay w:region+| w:sincro w:so+that w:table w:|+como w:|+lay w:|+sincro
  - weight: 0.22
    features: >
      act:compare act:compare>other act:examine>decisions term:the_shape_of_the_system w:back
      w:cli+| w:de+notifi w:front+end w:game+is w:primar w:seller w:talk w:talk+to w:was w:with
      w:with+depend w:|+before w:|+design w:|+schedu
  - weight: 0.21
    features: >
      w:checko w:com w:engine+so w:hold w:on+server w:over+| w:rather w:rather+than w:real w:schema
      w:than w:|+separa w:|+who w:|+would
  - weight: 0.2
    features: >
      w:end+to w:home w:one w:share+one w:strate w:to+end w:to+new w:|+plan
  - weight: 0.19
    features: >
      manner:sweeping+ manner:vague manner:vague? w:both w:decisi w:make+it w:one+proces w:which
      w:|+make
  - weight: 0.18
    features: >
      w:ahora w:curren w:deskto w:deskto+app w:encryp w:model+| w:opinio w:report w:sistem w:thousa
      w:undo w:work w:|+ahora w:|+deskto
  - weight: 0.17
    features: >
      act:devise w:aunque w:cuadra w:dato w:everyo+in w:format w:genera w:is+it w:seguir w:stock
      w:till w:|+each
  - weight: 0.16
    features: >
      w:column+| w:donde w:driver w:engine+| w:extens w:interf w:into+proper w:javasc w:let+them
      w:stock+| w:that+we w:twelve w:we+keep w:|+driver
  - weight: 0.15
    features: >
      field:credentials term:a_design_choice w:como w:descue+| w:from+rest w:graphq w:in+one w:them
      w:throug+| w:web+| w:workfl w:workfl+engine w:|+keepin
  - weight: 0.14
    features: >
      w:catch w:down w:front w:have w:planil w:restru w:servic+with w:tre w:we+need w:worker+|
      w:|+let w:|+restru
  - weight: 0.13
    features: >
      field:interfaces_between_programs manner:fault+ w:edit w:editar w:editor+| w:este w:guide+for
      w:how w:in+editor w:in+step w:loaded w:migrat+from w:por w:replac+rest w:rule+| w:with+their
      w:|+is w:|+run w:|+while
  - weight: 0.12
    features: >
      w:acces w:all w:correc w:direct w:key+in w:linter w:make w:many w:only+| w:onto w:permis
      w:pollin w:regist w:ticket+| w:|+correc w:|+one
  - weight: 0.11
    features: >
      field:localisation w:dado w:desenh w:in+reques w:key w:lock w:on+tablet w:packag w:para+postgr
      w:proces+with w:retrie+| w:so w:tablet w:to+postgr w:wareho+stock w:would w:|+desenh w:|+or
  - weight: 0.1
    features: >
      w:append w:archit w:arrive w:clinic w:column w:copiar w:correc+it w:cron w:difere w:docume+de
      w:guarda w:make+checko w:multi w:proper w:proyec w:rebuil w:render w:schedu+| w:stay w:upload
      w:usuari w:voce w:year+| w:|+com w:|+custom w:|+find w:|+form w:|+price w:|+stop
  - weight: 0.09
    features: >
      act:make act:settle>decisions act:write>documents field:interfaces_between_programs?
      field:localisation? field:operations+ field:privacy? last:devise manner:irreversible
      manner:irreversible? w:age w:aplica+| w:as+they w:be+made w:behalf w:circul w:contro w:copy
      w:covera+on w:decide+| w:hang w:head+office w:interf+| w:keep+sellin w:must+keep w:of+docume
      w:pedido w:pedido+com w:profil w:rework w:run+in w:s+wrong w:see+anothe w:tudo w:view+|
      w:what+are w:wrong+with
  - weight: 0.08
    features: >
      act:ask act:make>checks field:user_interfaces+ w:compan w:corrig w:everyo w:fall w:have+no
      w:her w:monore w:need+| w:notifi w:on+first w:our+| w:prove w:puedan w:quiere w:refres
      w:refres+| w:resear w:sistem+em w:them+| w:to+run w:|+build w:|+cada w:|+cambia w:|+change
      w:|+corrig w:|+resear
  - weight: 0.07
    features: >
      manner:vague+ w:acros+all w:archit+| w:balanc w:base w:base+de w:build w:cambia w:can+not
      w:checko+| w:custom+say w:de+dato w:descue w:disena w:docume w:exist+| w:fix+it w:form w:guide
      w:icon w:invoic w:mismo w:model+for w:on+any w:on+for w:pas w:pessoa w:put w:querem
      w:servic+de w:servid w:team w:that+take w:to+keep w:update w:usar w:worker w:|+disena w:|+last
      w:|+por w:|+regist
  - weight: 0.06
    features: >
      act:make>designs field:credentials? field:outside_services? w:actual w:altern w:back+to
      w:catalo w:change w:charge w:com+as w:conexi w:crashe w:dado+de w:deprec w:design+| w:digest
      w:disagr w:doing+that w:em+servic w:englis w:entry+| w:even w:fall+back w:fed w:fed+by
      w:give+it w:handle w:instea w:let+me w:ll+do w:login+| w:make+app w:of w:of+commen w:of+our
      w:offlin w:on+my w:para w:quero w:restor w:runboo w:runboo+for w:spread w:tiempo w:to+add
      w:transl w:v1 w:with+test w:withou w:write+runboo w:you+put w:|+fed w:|+give w:|+implem
      w:|+quero w:|+transf
  - weight: 0.05
    features: >
      act:make>requirements field:databases? w:20 w:30 w:30+second w:aplica+en w:arquit+de
      w:before+i w:caso w:client+| w:commen w:email w:empty w:en w:entrar w:export+| w:has+its
      w:in+search w:instal+| w:invent w:is+down w:label+| w:let w:llegan w:look+at w:migrat w:must
      w:necesi w:networ w:new w:next+year w:off w:one+databa w:out+into w:out+| w:pasar w:player
      w:right w:site+| w:source w:splitt w:summar w:transf w:up+to w:up+| w:user+can w:we+build
      w:when+there w:you+d w:|+en w:|+guarda w:|+necesi w:|+print w:|+that
  - weight: 0.04
    features: >
      act:compare>term act:make>other act:write field:outside_services w:accept w:actual+docume
      w:api+| w:are+we w:as w:before+we w:bug w:bug+| w:case+| w:cobert w:comman+| w:como+voce
      w:contra+| w:covera w:custom w:dead w:disena+| w:empty+| w:entre+servic w:fit w:in+our
      w:into+separa w:it+as w:it+take w:lose w:micros w:multi+tenant w:option w:option+| w:part+|
      w:pressi w:python w:red+| w:salen w:sessio w:should+own w:suppor w:tem w:tenant+| w:them+into
      w:there+| w:thumbn w:title w:up w:|+allow w:|+import w:|+my w:|+pressi w:|+summar w:|+user
  - weight: 0.03
    features: >
      field:analytics field:analytics? last:write w:500 w:al w:album w:anade+prueba w:at w:at+end
      w:atra w:blank w:coding w:coding+| w:core+| w:data+| w:desenh+arquit w:ejecut w:en+servic
      w:end+of w:entry w:estoqu w:every+servic w:exist w:explic w:for+order w:funcio w:is+admin
      w:it+proper w:label w:last w:layer w:logic+| w:me+where w:micros+| w:more w:nosso w:nuevo
      w:object w:of+list w:on w:only w:pagina+de w:pdf w:propoe+arquit w:que w:readin w:replac
      w:room w:second w:see w:short w:si w:that+it w:that+prove w:ticket w:vazia+| w:vez w:vez+|
      w:wareho w:what+s w:|+estoqu w:|+explic w:|+for w:|+note w:|+phone w:|+queue w:|+replac
      w:|+report w:|+take w:|+write
  - weight: 0.02
    features: >
      field:security field:security? last:make w:allow w:antigo+contin w:any+more w:anythi+|
      w:are+stored w:banco+| w:cache w:change+| w:comput w:contra w:cut w:de w:define w:descar
      w:descob w:dia w:direto w:docume+como w:docume+| w:doe w:doe+it w:editin w:envio w:erro
      w:escrit w:extrac w:figure w:figure+out w:follow w:full w:go+to w:i+want w:implem w:inject
      w:instea+of w:like+| w:log w:me+| w:mejora w:monoli w:more+| w:move w:nothin+to w:office
      w:opinio+| w:overni w:overni+| w:para+isso w:php w:ponla w:primei w:produt+| w:rate w:refund+|
      w:report+page w:retrie w:sectio w:site w:son w:stored+as w:thi+one w:thread w:tool+| w:tracki
      w:user+s w:vier w:what+change w:wrong w:zero w:|+api w:|+cache w:|+define w:|+extrac w:|+faz
      w:|+fecha w:|+figure w:|+look w:|+mejora w:|+old w:|+ponla w:|+review w:|+se w:|+sessio
      w:|+team
  - weight: -0.02
    features: >
      act:prove>other field:mobile field:mobile? field:search_engines field:search_engines? w:404
      w:access+| w:again+| w:agrega w:alguie w:aluno w:any w:anybod w:aos w:aponta w:bash w:being
      w:bookin+form w:calend w:cambia+nombre w:can+reach w:can+run w:can+tell w:can+| w:cancel+|
      w:carry w:case+sensit w:como+se w:config+file w:confus w:confus+| w:conser w:conser+| w:copyri
      w:copyri+year w:corrup w:da+api w:da+lista w:de+base w:de+pantal w:de+teste w:diff+| w:docstr
      w:dotdot w:dropdo w:elemen w:email+| w:emptie w:en+su w:evalua w:everyw w:existi w:for+new
      w:four w:goe w:good+| w:grown w:haz+que w:histor+de w:hour+| w:http+| w:idea w:idea+| w:identi
      w:if+i w:improv w:in+browse w:in+doc w:in+their w:instru w:instru+| w:inteir w:invita w:is+not
      w:it+doe w:it+somewh w:limit w:line+| w:lista+| w:lo w:logged w:logged+in w:login+in w:marcar
      w:mis w:module w:name+| w:next w:nobody w:nombre+del w:none+| w:not+find w:notice+| w:now+|
      w:of+date w:of+every w:ordena w:overla w:padrao w:padrao+do w:pagina+| w:parar w:paso
      w:paso+de w:passa w:passin w:passo w:passo+passo w:passwo+| w:pixel w:please w:please+|
      w:postco w:postin w:priori w:proble w:proble+| w:progra w:put+it w:que+devuel w:que+no w:reach
      w:readab w:readab+by w:receip w:reorga+| w:reset w:retry w:safe+| w:se+pueda w:see+first
      w:sensit w:sensit+| w:seven w:show+it w:sign+up w:sigue w:silent w:so+| w:somebo w:someti
      w:somewh w:spacin w:spacin+| w:step w:stop+that w:string+| w:subscr+| w:suite w:suma w:tap
      w:tapala w:tapala+| w:tell w:teste+| w:that+down w:that+list w:these w:thi+releas w:though
      w:three w:to+visito w:token+is w:too w:too+| w:traceb w:true w:usado w:used w:vai
      w:valor+padrao w:versio w:versio+| w:visita w:vuelva w:walk w:walk+throug w:wall w:we+ask
      w:were w:whoeve w:wizard w:would+be w:write+test w:you+find w:you+in w:your w:|+after
      w:|+agrega w:|+alguie w:|+aluno w:|+card w:|+conser w:|+dime w:|+got w:|+hay w:|+improv
      w:|+just w:|+passin w:|+priori w:|+pull w:|+quote w:|+script w:|+somebo w:|+spacin w:|+swap
      w:|+tapala w:|+tela w:|+test w:|+they w:|+token w:|+traili w:|+transl w:|+two w:|+upload
      w:|+verify w:|+when w:|+whoeve w:|+why
  - weight: -0.03
    features: >
      act:settle>checks field:law field:law? field:performance+ field:programming term:growth+
      w:404+| w:abre w:access w:add+test w:anade w:antigo w:arregl w:as+one w:at+3 w:aument w:aviso
      w:basket w:below w:blind w:bom w:bot w:boton w:boton+de w:break w:bump w:call w:cambio+| w:can
      w:card+| w:cashie w:celula+| w:chart+| w:close+it w:codigo+| w:come+back w:common w:connec
      w:contac w:contad w:contad+de w:counte w:criter w:criter+de w:critiq+thi w:custom+keep
      w:databa w:de+inicio w:demai w:direcc+| w:disk w:doc+| w:draw+up w:end+up w:envia
      w:enviro+variab w:escrev+teste w:escrib w:event+| w:expiry w:fail+| w:fake w:fica w:file+with
      w:find+| w:flag w:from+enviro w:gap w:gente+no w:give+out w:go+| w:good w:gps w:grande
      w:grande+| w:green+| w:health+check w:i w:id+| w:if+you w:inicio+| w:into w:into+one w:is+on
      w:it+down w:it+first w:it+ought w:it+up w:lector w:lector+de w:list+of w:mai w:me+your
      w:memori w:memori+| w:movil w:movil+| w:nada w:navega w:navega+| w:nested w:ningue w:no+se
      w:nota w:nothin w:novo w:now w:numa w:older w:one+per w:otro w:ought w:ought+to w:our
      w:our+test w:out+as w:out+why w:owner w:page+that w:page+| w:parser w:pasta w:patch w:pela
      w:photo w:pie w:por+que w:propoe w:propon w:pull+reques w:quote w:releas w:releas+|
      w:remove+them w:reorde w:respon+| w:restri w:sale w:same+| w:sample w:saved w:scroll w:semana
      w:senha w:serve w:set w:she w:shell w:shift w:should+only w:solo w:sorted w:su w:sugges w:task
      w:tempo+| w:ten+second w:tester w:them+from w:thi w:thirty+day w:three+differ w:to w:to+be
      w:traili w:trust w:turn w:twice w:unknow w:use+someth w:value+| w:ve w:when+two w:who
      w:your+email w:|+anade w:|+arregl w:|+aument w:|+bump w:|+cashie w:|+close w:|+contra w:|+draw
      w:|+gente w:|+leave w:|+load w:|+mobile w:|+ningue w:|+nothin w:|+percen w:|+pessoa w:|+privat
      w:|+propoe w:|+propon w:|+put w:|+restri w:|+return w:|+search w:|+solo w:|+tab
  - weight: -0.04
    features: >
      act:alter>documents act:describe>other act:examine>requirements w:again w:antigo+| w:arregl+|
      w:behavi w:billin w:buscad w:by+callin w:callba w:callin w:close+tab w:consul w:cookie+is
      w:coupon w:cuenta w:da+para w:de+produt w:dime w:domain+| w:down+to w:e w:else w:entera
      w:entire w:enviro+| w:error+de w:error+messag w:essa w:export+to w:failin w:feel w:form+|
      w:going+from w:got w:handed w:handed+| w:haz w:hidden w:hide w:integr+test w:it+so w:just+by
      w:just+your w:laptop w:layout w:let+people w:limite w:linha+| w:main w:mid w:mobile w:month
      w:month+s w:new+contri w:off+| w:once w:openin w:our+user w:pago w:partne w:phone+number
      w:por+correo w:pricin w:privat w:probar w:raise w:random w:rating w:re w:reader+| w:rememb
      w:row+| w:s+intern w:shared w:should+be w:should+not w:speed w:sql w:teste+para w:they+ll
      w:thing+that w:throug+it w:to+each w:token+are w:trim w:trim+it w:try w:tutori w:userna
      w:visito w:whole w:window w:with+empty w:|+add w:|+client w:|+cookie w:|+da w:|+enlace
      w:|+filter w:|+genera w:|+haz w:|+mail w:|+raise w:|+reset w:|+si w:|+speed w:|+trim
  - weight: -0.05
    features: >
      field:payments? last:describe object:checks w:3 w:abando w:about w:abrir w:accoun+| w:apunta
      w:argume w:away w:backup+| w:calcul w:cart+| w:centre w:centre+| w:come w:compar w:compra
      w:conta w:credit w:da+conta w:date w:de+memori w:de+pedido w:de+todo w:do w:downlo w:drop
      w:each w:encuen w:endpoi+that w:everyt+| w:few w:functi w:going w:grey w:groupe w:groupe+by
      w:hash w:header+| w:helper+| w:holdin w:includ+| w:item+| w:iten w:know w:long w:look+| w:meno
      w:order w:page+size w:pantal+de w:percen w:pickin w:plain w:print w:public w:public+| w:pueden
      w:pull w:que+lo w:race w:read w:replac+it w:repo w:s+bookin w:sabe w:saldo w:search w:shoppe
      w:should+pickin w:slot w:sms w:sobe w:switch w:test+plan w:that+return w:there+are
      w:todo+client w:usabil w:we+print w:what w:|+check w:|+could w:|+mostra w:|+nadie w:|+progra
      w:|+saldo w:|+switch w:|+thing
  - weight: -0.06
    features: >
      act:ask>documents field:payments w:callba+to w:cart w:celula w:check w:claim w:claim+| w:clear
      w:come+out w:corner w:csv+| w:de+espera w:de+relato w:desde w:differ+| w:do+it w:em+csv
      w:espera w:fetch w:file+name w:five w:foi w:folder+| w:footer w:formul w:from+callba w:gasto+|
      w:head w:img w:imposs w:instal w:like+to w:link+in w:mile w:minuto w:minuto+| w:modo w:modulo
      w:no+celula w:nueva w:number+| w:one+| w:organi+| w:parar+no w:post+| w:que+solo w:read+our
      w:relato+| w:resolv+| w:run+code w:se w:sem+parar w:should+go w:signed w:skippe w:skippe+|
      w:sort w:tela+de w:test+| w:that w:to+our w:url w:valida+| w:valor w:venda w:venta w:|+carry
      w:|+descri w:|+email w:|+help w:|+i w:|+link w:|+mas w:|+server w:|+sort w:|+sugges w:|+upgrad
  - weight: -0.07
    features: >
      field:distributed_work last:alter last:examine object:findings w:button+| w:change+defaul
      w:chart w:commit w:compro w:critiq w:discou w:dot+| w:endpoi+| w:forty w:friend w:gente
      w:hardco w:is+hardco w:is+shown w:it+time w:linha w:mail w:match w:merge w:name+is w:negati
      w:none w:only+by w:pantal w:parame w:people+can w:script w:state+in w:sync w:telefo w:type
      w:under w:until w:well+| w:what+you w:who+know w:|+critiq w:|+databa
  - weight: -0.08
    features: >
      act:ask>designs field:accessibility term:state_and_messages w:acha w:backup w:by+hand w:cancel
      w:card w:click w:consta w:contri w:day w:decide w:enlace w:eviden w:eviden+| w:exit w:expect
      w:eye w:forma w:forma+de w:gasto w:get w:give+them w:header w:image w:it+to w:menu w:next+to
      w:nombre w:numero w:on+every w:panel w:phone w:produc+| w:reserv+| w:respon w:return w:tag+|
      w:that+must w:ultimo w:video w:what+people w:|+escrev w:|+nightl w:|+someon w:|+with
  - weight: -0.09
    features: >
      w:are w:can+read w:carrin w:colour w:conseg w:crash w:creden w:de+config w:do+modulo w:first+|
      w:for+it w:fresh w:go w:ignore w:input w:line w:live+in w:manual w:member+| w:module+| w:mucho
      w:na+tela w:no+change w:order+histor w:para+quem w:port w:pueda w:round w:row w:s+api w:scope
      w:script+that w:search+| w:some w:some+people w:someth w:statu w:there+s w:they w:they+should
      w:use+| w:variab w:waitin w:xml w:yaml w:you w:|+pin w:|+suite
  - weight: -0.1
    features: >
      act:describe act:devise>term act:settle w:answer w:at+our w:big w:cambio w:confir w:del
      w:dialog w:diff w:domain w:everyb w:field+| w:hasta w:how+to w:in+file w:includ w:mobile+app
      w:mode+| w:move+from w:newcom w:or+not w:plan+| w:size w:step+| w:their w:to+2 w:update+readme
      w:wake w:wiki
  - weight: -0.11
    features: >
      act:settle>other field:observability field:performance? last:prove longer:6 w:arquiv w:bad
      w:bank w:book w:cualqu w:deveri w:dot w:dump w:exampl+| w:explai w:failed w:false w:filtro+por
      w:for+people w:mostra w:on+phone w:people+who w:py w:py+| w:repeti w:rest+| w:token w:we+call
      w:|+code w:|+explai w:|+there w:|+usuari
  - weight: -0.12
    features: >
      act:prove manner:and_build_it manner:and_build_it? w:0+| w:can+be w:code+| w:devuel w:estado
      w:help w:item w:json+| w:left w:list+| w:make+that w:nome w:nome+do w:organi w:out+of w:part
      w:relato w:sent w:shown w:to+read w:up+in w:view+for w:want+to w:where+should w:ya w:|+file
      w:|+think w:|+where
  - weight: -0.13
    features: >
      act:write>other field:databases+ last:settle w:anunci w:compon w:creati w:done w:draft
      w:escrev w:give+up w:green w:helper w:http w:i+ve w:in+thi w:leak w:lista+vazia w:no+vuelva
      w:point w:quital+| w:recurr w:room+| w:s w:still w:string w:value w:vuelva+pasar w:writte
  - weight: -0.14
    features: >
      field:programming? manner:unknowns manner:unknowns? w:config w:estao w:find w:integr w:lower
      w:nadie w:note+to w:nothin+| w:quital w:read+| w:thi+change w:to+any w:up+on w:use w:vazia
      w:want w:|+quital w:|+state
  - weight: -0.15
    features: >
      terms:2 w:able w:able+to w:be+able w:browse w:direcc w:in+two w:listen w:millio w:onboar
      w:plugin w:post w:querer w:reques w:submit w:to+write w:two+people w:|+doc w:|+you
  - weight: -0.16
    features: >
      mood:statement w:accoun w:all+| w:code w:cookie w:delive w:differ w:has+no w:leave w:long+line
      w:nao w:quem w:ser w:time+zone w:transa+| w:|+refact w:|+scope
  - weight: -0.17
    features: >
      act:ask>term field:observability? w:by w:case w:decima w:decima+| w:expens+| w:length w:listin
      w:pasar+| w:pick w:pin w:subscr w:teste w:|+if w:|+it
  - weight: -0.18
    features: >
      w:0 w:as+well w:becaus+we w:behave w:debug w:filtro w:forty+line w:in w:index w:index+|
      w:let+you w:pagina w:tenant w:verify w:websoc w:well w:|+websoc
  - weight: -0.19
    features: >
      act:write>checks w:4 w:addres+| w:aparec w:ask+for w:clave w:enviro w:esta w:fecha w:filter
      w:id w:puede w:qualqu w:questi w:readme+| w:reques+| w:resume w:tab w:think w:you+can
  - weight: -0.2
    features: >
      w:2 w:are+not w:hook+| w:it+| w:mode w:poder w:result+| w:simpli w:test+for w:whatev
      w:|+simpli
  - weight: -0.21
    features: >
      act:describe>term w:add+missin w:carry+on w:checki w:is w:make+them w:no w:text w:you+re
      w:|+people
  - weight: -0.22
    features: >
      w:clas w:comand w:config+| w:count w:error w:file w:get+it w:our+servic w:out+for w:quando
      w:rewrit+it w:thing w:|+de w:|+nobody w:|+read w:|+rename
  - weight: -0.23
    features: >
      w:ante w:ante+de w:close w:delete w:deploy w:do+not w:export+featur w:featur+| w:never w:zone
      w:zone+|
  - weight: -0.24
    features: >
      field:accessibility? w:defaul w:export w:mainte w:propos w:someon w:|+propos
  - weight: -0.25
    features: >
      term:state_and_messages+ w:agains w:it+should w:reconn w:stop w:tela+| w:think+of w:|+suppor
  - weight: -0.26
    features: >
      field:user_interfaces w:exampl w:people w:skip w:|+rewrit
  - weight: -0.27
    features: >
      object:designs w:member w:output w:parser+| w:safe w:tag w:that+| w:what+should w:word
  - weight: -0.28
    features: >
      w:becaus w:modulo+de w:notice w:rewrit w:|+only w:|+que
  - weight: -0.29
    features: >
      w:hand w:result
  - weight: -0.3
    features: >
      manner:fault manner:fault? w:anyone w:|+remove
  - weight: -0.31
    features: >
      act:devise>designs manner:tiny manner:tiny? w:1 w:csv w:expens w:refact w:throug w:user
      w:what+to
  - weight: -0.32
    features: >
      w:query w:reader
  - weight: -0.33
    features: >
      term:moving_a_system w:adicio w:attach w:could w:it w:pick+| w:remove w:should+we w:whethe
      w:|+adicio w:|+show
  - weight: -0.34
    features: >
      w:screen+|
  - weight: -0.35
    features: >
      w:finish w:que+se w:rename
  - weight: -0.36
    features: >
      field:user_interfaces? w:normal w:passwo w:readme w:transa
  - weight: -0.38
    features: >
      field:testing field:testing? w:number w:should
  - weight: -0.39
    features: >
      w:comman w:not w:|+update
  - weight: -0.41
    features: >
      act:mend w:|+use
  - weight: -0.42
    features: >
      w:archiv w:person
  - weight: -0.43
    features: >
      field:documentation? w:descri
  - weight: -0.44
    features: >
      w:send
  - weight: -0.45
    features: >
      w:hook
  - weight: -0.46
    features: >
      w:lista
  - weight: -0.47
    features: >
      w:just
  - weight: -0.48
    features: >
      w:ask w:test
  - weight: -0.49
    features: >
      w:it+out
  - weight: -0.5
    features: >
      w:half w:in+|
  - weight: -0.52
    features: >
      w:link w:show
  - weight: -0.53
    features: >
      w:da w:settin
  - weight: -0.54
    features: >
      w:featur
  - weight: -0.56
    features: >
      w:addres
  - weight: -0.57
    features: >
      act:make>documents act:mend>other
  - weight: -0.62
    features: >
      w:list
  - weight: -0.63
    features: >
      field:documentation
  - weight: -0.65
    features: >
      w:login w:missin
  - weight: -0.66
    features: >
      w:after
  - weight: -0.7
    features: >
      w:|+our
  - weight: -0.71
    features: >
      w:codigo w:storag w:|+how
  - weight: -0.73
    features: >
      manner:tiny+ w:folder w:name
  - weight: -0.74
    features: >
      w:doc
  - weight: -0.8
    features: >
      last:mend w:tela
  - weight: -0.81
    features: >
      act:ask>checks
  - weight: -0.83
    features: >
      w:screen
  - weight: -0.92
    features: >
      w:when
  - weight: -0.96
    features: >
      w:endpoi
  - weight: -0.97
    features: >
      w:button
  - weight: -0.99
    features: >
      w:how+should
  - weight: -1.46
    features: >
      w:page
