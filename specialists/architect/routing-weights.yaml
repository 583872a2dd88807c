# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.55
bands:
  - weight: 1.74
    features: >
      field:system_structure field:system_structure?
  - weight: 1.68
    features: >
      act:alter>term
  - weight: 1.67
    features: >
      object:decisions
  - weight: 1.54
    features: >
      term:the_shape_of_the_system?
  - weight: 1.44
    features: >
      field:distributed_work+
  - weight: 1.37
    features: >
      field:databases
  - weight: 1.19
    features: >
      terms:1
  - weight: 1.17
    features: >
      act:make>term
  - weight: 1.16
    features: >
      act:settle>term
  - weight: 1.11
    features: >
      field:dependencies?
  - weight: 1.1
    features: >
      term:growth?
  - weight: 1.09
    features: >
      term:moving_a_system+
  - weight: 1.04
    features: >
      longer:20
  - weight: 1.03
    features: >
      term:state_and_messages?
  - weight: 0.99
    features: >
      term:the_shape_of_the_system+
  - weight: 0.98
    features: >
      act:devise>decisions
  - weight: 0.91
    features: >
      w:conver
  - weight: 0.89
    features: >
      w:model
  - weight: 0.88
    features: >
      w:servic
  - weight: 0.82
    features: >
      longer:12
  - weight: 0.81
    features: >
      w:separa
  - weight: 0.77
    features: >
      w:us
  - weight: 0.71
    features: >
      term:growth w:servic+|
  - weight: 0.69
    features: >
      term:room_to_extend?
  - weight: 0.66
    features: >
      w:keep
  - weight: 0.64
    features: >
      w:ever
  - weight: 0.63
    features: >
      term:a_design_choice?
  - weight: 0.62
    features: >
      w:usar
  - weight: 0.61
    features: >
      manner:wish manner:wish? term:room_to_extend
  - weight: 0.6
    features: >
      w:back+end w:mean
  - weight: 0.59
    features: >
      w:em
  - weight: 0.58
    features: >
      w:we+can
  - weight: 0.57
    features: >
      manner:upheaval manner:upheaval? w:app+| w:todo
  - weight: 0.55
    features: >
      field:interfaces_between_programs+ w:cada w:store w:|+let
  - weight: 0.54
    features: >
      field:operations? w:own w:while
  - weight: 0.52
    features: >
      w:sistem
  - weight: 0.51
    features: >
      w:con w:intern+|
  - weight: 0.5
    features: >
      act:write>term w:schedu
  - weight: 0.49
    features: >
      field:dependencies w:proces w:rule w:server
  - weight: 0.48
    features: >
      w:client w:comput w:despue w:from+us
  - weight: 0.47
    features: >
      manner:later manner:later? w:author w:|+com
  - weight: 0.46
    features: >
      mood:question w:or w:tablet w:tem+que w:ten
  - weight: 0.45
    features: >
      act:ask>other w:centra w:centra+| w:engine w:us+|
  - weight: 0.44
    features: >
      w:have w:other w:|+every
  - weight: 0.43
    features: >
      act:examine>term w:codeba
  - weight: 0.42
    features: >
      act:make>checks field:distributed_work? manner:sweeping manner:sweeping? w:com w:instan
      w:its+own w:many
  - weight: 0.41
    features: >
      manner:upheaval+ w:buyer w:every w:from w:seller+| w:to+seller w:withou
  - weight: 0.4
    features: >
      w:api w:can+use w:outra w:reescr w:single w:|+which
  - weight: 0.39
    features: >
      field:games? w:acros w:rest w:system
  - weight: 0.38
    features: >
      w:readin w:severa
  - weight: 0.37
    features: >
      w:client+| w:databa+| w:end
  - weight: 0.36
    features: >
      field:interfaces_between_programs term:moving_a_system? w:arrive+| w:core w:design+our w:vamo
      w:vamo+abrir w:|+vamo
  - weight: 0.35
    features: >
      w:ao w:data w:databa w:let w:one+proces
  - weight: 0.34
    features: >
      w:deberi w:hold w:quiere w:should+update
  - weight: 0.33
    features: >
      w:back w:later w:later+| w:mesmo w:of+them w:parte+| w:|+game
  - weight: 0.32
    features: >
      w:almace w:almace+| w:instal+| w:my+laptop w:one w:record w:slow
  - weight: 0.31
    features: >
      act:write>documents terms:3 w:app w:from+rest w:que w:that+other w:with
  - weight: 0.3
    features: >
      field:interfaces_between_programs? field:performance w:anothe+| w:cope w:deve w:everyt w:logic
      w:sistem+| w:|+lo
  - weight: 0.29
    features: >
      act:ask>term w:everyo w:for+every w:one+anothe w:seller w:tool w:we+re w:workin+| w:|+move
  - weight: 0.28
    features: >
      act:compare act:compare>other manner:opinion manner:opinion? manner:sweeping+ w:conseq
      w:conseq+| w:curren+| w:dato w:editor w:rule+| w:tienda
  - weight: 0.27
    features: >
      w:adapta w:arrive w:backen w:editin w:is+it w:so w:way
  - weight: 0.26
    features: >
      manner:vague+ w:collab w:custom w:each+other w:intern w:make w:many+| w:workin
  - weight: 0.25
    features: >
      w:arquit w:here+| w:keep+workin w:moving w:ou w:toda w:|+cada w:|+conver
  - weight: 0.24
    features: >
      w:web+app w:|+make
  - weight: 0.23
    features: >
      w:cada+uno w:indepe w:moment w:move+all w:multip w:only+ever w:tambie w:tudo w:uno w:|+keep
      w:|+reescr w:|+should
  - weight: 0.22
    features: >
      act:ask>decisions field:mobile last:devise w:balanc w:banco w:design w:deve+ficar w:even
      w:exchan w:ficar w:front w:have+to w:networ w:run+on w:sus w:today w:today+| w:which w:year+of
      w:|+each w:|+have
  - weight: 0.21
    features: >
      act:devise w:end+| w:keepin w:of+data w:party w:sin w:third w:third+party w:web w:with+one
      w:would+you w:|+migrat
  - weight: 0.2
    features: >
      act:examine>decisions w:ahora w:entre w:eu w:logo w:make+it w:mobile+| w:out+to w:releas
      w:shop w:them w:year w:|+app
  - weight: 0.19
    features: >
      act:alter act:devise>other w:api+de w:behind w:c w:con+su w:copy+of w:everyt+in w:from+one
      w:lay+out w:modela w:modulo+| w:nuestr w:of w:on+my w:own+copy w:plan w:reason w:reason+|
      w:reestr w:server+| w:sistem+de w:stored w:struct w:surviv w:tiene w:ver w:with+their w:you+do
      w:|+decide w:|+querem w:|+reestr w:|+we
  - weight: 0.18
    features: >
      field:analytics field:analytics? w:aparec+no w:aunque w:cachin w:catch w:comuni w:cuadra
      w:curren w:email+| w:end+from w:front+end w:indepe+| w:money w:over+| w:seguir w:their+own
      w:we w:|+one
  - weight: 0.17
    features: >
      field:mobile? term:the_shape_of_the_system w:abrir w:draw w:every+module w:fase w:game
      w:game+is w:it+s w:laptop w:ledger w:opinia w:por w:por+fase w:postgr w:rework w:run w:sellin
      w:small w:time+| w:when+it w:|+is
  - weight: 0.16
    features: >
      manner:vague manner:vague? w:ao+mesmo w:aparec w:dato+de w:event w:good w:live+| w:mesmo+tempo
      w:need w:otra w:rather w:rather+than w:schema w:share w:state w:tempo w:than w:to+severa
      w:way+to w:we+ve w:with+way w:|+nao
  - weight: 0.15
    features: >
      field:operations+ w:aplica w:arquit+| w:de+cada w:de+vez w:direct w:down+| w:extens w:fix
      w:if+we w:limite+| w:machin w:machin+| w:made w:may w:may+ever w:outro w:packag w:parte
      w:run+in w:sign w:that+happen w:to+releas w:to+send w:undo w:usuari w:|+fix
  - weight: 0.14
    features: >
      act:settle>decisions field:privacy? last:ask last:make w:anothe w:checko w:com+mil w:dato+|
      w:define w:dele w:down w:en w:from+databa w:graphq+| w:laptop+| w:lay w:live w:mil w:ningun
      w:online w:sentid w:split w:team w:todo+sistem w:vario w:vez+| w:what+they w:|+both w:|+con
      w:|+define w:|+everyt w:|+lay w:|+why
  - weight: 0.13
    features: >
      act:alter>other field:databases+ w:actual w:both w:bus w:depend w:each w:editor+| w:evento
      w:evento+| w:for+our w:genera w:in+editor w:javasc w:let+them w:querem w:quero w:ready
      w:sincro w:stay+in w:table w:tem w:tienda+| w:twelve w:visito w:why+| w:|+como w:|+design
      w:|+give w:|+quero w:|+sincro
  - weight: 0.12
    features: >
      term:state_and_messages w:app+in w:assume w:cambia w:driver w:end+to w:este w:everyo+in
      w:for+everyo w:functi+| w:here w:let+partne w:librar w:nada w:need+to w:offlin w:one+big
      w:own+| w:per w:possib w:postgr+| w:put w:si w:sqlite w:suppor w:system+| w:to+end w:update
      w:|+cambia w:|+driver w:|+resolv w:|+whatev w:|+worker
  - weight: 0.11
    features: >
      w:al w:apart w:apart+| w:betwee w:both+set w:connec w:da w:data+| w:diez w:diez+vece w:donde
      w:dua w:give+it w:guide+for w:linter w:lock w:nao w:new+schema w:onto w:otro+| w:pode w:post
      w:projec w:real w:set+of w:vece+mas w:video w:web+| w:why w:|+split w:|+tell w:|+tiene w:|+who
  - weight: 0.1
    features: >
      act:settle>other act:write w:aluno w:built w:can+not w:celula w:cuenta+| w:custom+record
      w:decisi w:deixa w:entreg w:format w:grande w:graphq w:migra w:name+| w:new w:no+celula
      w:primar w:region w:runboo w:runboo+for w:share+one w:so+that w:stock w:stock+| w:strate
      w:to+new w:tre w:usuari+| w:vai w:wareho w:with+depend w:write+runboo w:|+implem w:|+migra
  - weight: 0.09
    features: >
      field:credentials w:acces w:be+made w:cli+| w:custom+want w:de+notifi w:deskto w:deskto+app
      w:doing w:encryp w:happen w:into+proper w:limite w:lo+que w:mai w:make+app w:migrat+from
      w:model+| w:old+one w:partne w:planil w:report w:sem+intern w:shard w:show+up w:so+| w:that+we
      w:them+| w:thousa w:to+one w:upload w:work w:you+put w:|+data w:|+deskto w:|+plan w:|+shard
  - weight: 0.08
    features: >
      act:settle w:acesso w:anybod w:aplica+en w:build w:by+one w:change w:copie w:disena w:e
      w:email w:exist w:fila w:loaded w:lose w:move w:need+| w:networ+| w:off+by w:opinio w:otro
      w:part w:people+s w:proces+with w:proper w:schedu+| w:settle w:time w:to+take w:use+| w:vez
      w:view w:view+| w:what+would w:while+we w:workfl w:workfl+engine w:|+build w:|+disena
      w:|+separa w:|+what w:|+would w:|+write
  - weight: 0.07
    features: >
      act:make>designs field:databases? field:security field:security? field:user_interfaces+
      term:a_design_choice w:aos+pouco w:aplica+| w:append w:as+they w:cambio w:code+on w:column+|
      w:conexi w:connec+| w:copiar w:corrig w:descue w:descue+| w:design+system w:difere w:editar
      w:engine+so w:engine+| w:funcio w:hazlo w:home w:in+one w:interf w:know+how w:of+commen
      w:on+any w:on+for w:other+| w:our+| w:out+into w:para w:pedido+com w:pouco w:pouco+|
      w:proces+| w:refres w:refres+| w:regist w:resolv w:send w:stay w:su w:till w:to+| w:until w:up
      w:worker+| w:|+before w:|+corrig w:|+hazlo w:|+keepin w:|+no w:|+por w:|+schedu w:|+settle
  - weight: 0.06
    features: >
      act:ask act:examine>findings w:about w:all w:any+more w:back+| w:checko+| w:clinic w:cobert
      w:commen w:disena+| w:doe w:entre+servic w:fail+| w:fed w:fed+by w:file+| w:guarda w:guide
      w:how+would w:key w:langua w:langua+| w:llegan w:look+at w:more+| w:ningue w:on+first
      w:page+that w:pedido w:player w:rebuil w:replac+rest w:resear w:retrie+| w:see+anothe
      w:servic+de w:someon+with w:that w:that+say w:themse w:throug+| w:trust w:ui w:v1 w:was
      w:worker w:|+doe w:|+fed w:|+ningue w:|+resear
  - weight: 0.05
    features: >
      act:compare>term term:state_and_messages+ w:abre w:acros+all w:age w:anade+prueba w:aos
      w:api+with w:bad w:behalf w:betwee+them w:callin w:caso w:change+on w:compan w:contro
      w:covera+on w:docume w:export+| w:featur w:for+good w:give+me w:implem w:in+reques w:instal
      w:invent w:march w:matchi w:monore w:multi w:nuevo w:on+server w:on+tablet w:only+what
      w:para+postgr w:permis w:primer w:primer+| w:restor w:s w:s+name w:s+wrong w:second
      w:server+should w:site+| w:sola w:talk+to w:test+that w:thumbn w:to+postgr w:unders w:vece
      w:we+keep w:who+s w:wrong+with w:year+| w:|+billin w:|+cache w:|+form w:|+from
  - weight: 0.04
    features: >
      w:algo w:anythi w:case+sensit w:change+| w:column w:comple w:cron w:custom+| w:descob
      w:direcc+| w:direto w:drop w:en+servic w:explic w:fix+typo w:global w:has+old w:in+our
      w:in+step w:interf+| w:into+separa w:logic+| w:loja w:make+checko w:mas+client w:micros
      w:next+year w:of+our w:option w:option+| w:outsid w:packag+| w:pdf w:person+| w:pessoa
      w:precis w:prove w:read+everyt w:region+| w:render w:sem w:sensit w:sensit+| w:servic+with
      w:up+to w:wareho+stock w:we+build w:what+are w:would w:|+ahora w:|+all w:|+change w:|+explic
      w:|+guarda w:|+look w:|+print w:|+regist w:|+si w:|+while
  - weight: 0.03
    features: >
      act:alter>designs act:make act:order act:write>decisions field:outside_services w:20 w:able
      w:able+to w:agrega w:altern w:archit w:are+too w:arquit+de w:be w:billin w:botao w:botao+de
      w:boton w:boton+de w:can+see w:codigo+| w:com+as w:compra+| w:covera w:decide+|
      w:desenh+arquit w:disagr w:doc+| w:empty+| w:essa w:every+servic w:failin w:faz w:good+|
      w:has+its w:have+no w:hay w:head+office w:implem+it w:instea w:it+proper w:keep+sellin
      w:micros+| w:mismo w:must+keep w:nightl w:num w:of+docume w:on+small w:only w:out+as
      w:projec+| w:puedan w:python w:restru w:retrie w:scope+| w:sense w:sense+to w:should+not
      w:should+own w:sistem+em w:small+screen w:tap w:tell w:them+into w:thi+| w:thing+| w:thread
      w:tiempo w:to+be w:to+keep w:too w:two w:typo w:user+can w:we+need w:we+want w:|+admin
      w:|+agrega w:|+faz w:|+last w:|+melhor w:|+my w:|+note w:|+queue w:|+restru w:|+se w:|+take
  - weight: 0.02
    features: >
      field:payments w:1+| w:30 w:30+second w:5 w:aceite w:add+test w:all+other w:archit+| w:are+we
      w:around w:as w:atra w:banco+| w:before+i w:before+we w:being w:block w:case+| w:catalo
      w:circul w:copy w:core+| w:corrig+| w:cuenta w:dashbo w:define+requis w:deploy w:descar
      w:desenh w:do+arquiv w:docume+como w:docume+| w:edit w:em+servic w:envio w:envio+| w:even+when
      w:exit+code w:flag w:flow w:get+in w:get+you w:going w:in+api w:inject w:instea+of w:is+admin
      w:is+empty w:key+| w:layer w:ll+do w:log w:me+how w:me+| w:memory w:migrat w:model+for
      w:monoli w:more w:mucho w:multi+tenant w:nosso w:not+be w:one+databa w:our+app w:overfl
      w:pagina+| w:permit w:php w:pollin w:projet w:propoe+arquit w:proyec w:prueba w:prueba+de
      w:que+devuel w:red+| w:refato w:revisa w:right w:save w:second+| w:sesion w:set+up w:signin
      w:source w:subir w:summar w:talk w:tenant+| w:that+it w:that+prove w:that+take w:three+servic
      w:to+read w:to+run w:to+subscr w:to+use w:too+much w:tool+| w:total w:tracki w:transf w:under
      w:up+| w:voce w:what+change w:what+s w:when+there w:will w:you+d w:you+in w:|+backup
      w:|+desenh w:|+docume w:|+en w:|+inform w:|+new w:|+phone w:|+price w:|+revisa w:|+summar
      w:|+transf w:|+user
  - weight: -0.02
    features: >
      act:ask>documents act:make>requirements object:checks w:200 w:404+| w:access+| w:add+them
      w:allow w:ambien w:anade w:archiv+| w:at+3 w:aument w:banner w:batch w:behind+| w:blank
      w:both+| w:botone w:bring w:broken w:button+| w:calcul+de w:calend w:can+run w:can+still
      w:catego w:charge w:chart w:check w:cli w:code+it w:color w:comma w:commit w:common w:compar
      w:compla w:confus w:contac w:contad w:contad+de w:contri+| w:copyri w:copyri+year w:could+read
      w:cria+teste w:critiq w:csv+export w:da+lista w:day+| w:de+confir w:de+cuenta w:de+inicio
      w:de+teste w:de+usuari w:delete+for w:delete+| w:diagno w:diff+| w:do+sistem w:draft+|
      w:draw+up w:dropdo w:emplea w:entien w:envia w:erro w:error+de w:evalua w:export+to w:find+|
      w:for+new w:form+| w:full w:gap w:git w:glance w:grown w:hand+| w:handle w:happen+when w:hash
      w:header w:histor+| w:holdin w:hour w:hour+| w:icon w:improv w:in+browse w:in+it w:in+page
      w:infini w:inicio+| w:invita w:it+on w:it+say w:it+to w:it+up w:iten w:keyboa w:last w:layout
      w:lector w:let+people w:like w:linha+| w:lista+| w:listad w:listad+de w:local w:logged+in
      w:look+| w:loop w:lower w:mejora w:memori+| w:menu w:mese w:mile w:minu w:moment+| w:no+puede
      w:no+se w:nombre+de w:nombre+del w:not+find w:notifi w:oculta w:oculta+| w:of+date w:of+file
      w:office w:old w:older w:once+| w:one+per w:one+see w:opcion w:or+should w:our+test w:our+user
      w:overwr w:page+on w:pago w:para+api w:para+isso w:part+| w:patch w:pedido+| w:plan+|
      w:please+| w:pon w:ponla w:postin w:priori w:produt+| w:publis w:readab w:readab+by w:refere
      w:refund w:refund+| w:reorga w:salen w:say w:se+entien w:see+first w:settin+| w:seven
      w:signed+in w:sigue w:silent w:someon+has w:son w:sortin w:start w:state+| w:string+in w:suma
      w:tapala w:tapala+| w:termin w:tester w:that+down w:that+keep w:that+list w:their
      w:them+throug w:these w:thi+releas w:title+| w:tmp w:token+is w:traili w:treat w:true+|
      w:turn+it w:type+in w:unknow w:up+with w:using w:valida+| w:versio+| w:visito+who w:walk
      w:walk+throug w:wall w:we+have w:when+i w:when+they w:wizard w:you+know w:|+accept w:|+anade
      w:|+api w:|+aument w:|+bring w:|+card w:|+close w:|+contra w:|+critiq w:|+draw w:|+improv
      w:|+leave w:|+mejora w:|+mobile w:|+only w:|+partne w:|+permit w:|+pon w:|+ponla w:|+priori
      w:|+privat w:|+qualqu w:|+quote w:|+reorga w:|+return w:|+review w:|+run w:|+tapala w:|+test
      w:|+token w:|+treat w:|+two
  - weight: -0.03
    features: >
      field:payments? w:2+| w:404 w:asking w:automa w:basket w:be+one w:been w:below w:bom w:bookin
      w:break+| w:by+callin w:cambio+| w:can+change w:cancel+| w:cart+| w:cashie w:changi w:click+|
      w:close+tab w:come+back w:consta w:contai w:cookie+is w:cope+| w:counte w:coupon w:cria w:cut
      w:da+api w:de+base w:de+busca w:dia w:do+servid w:domain+| w:email+to w:esta+rama w:existe
      w:existe+| w:expiry w:first+time w:gps w:grande+| w:green+| w:histor w:host w:how+could w:idea
      w:idea+| w:import+| w:in+their w:integr+test w:inteir w:is+still w:it+time w:keep+it w:label
      w:land w:lector+de w:let+me w:linha w:list+of w:list+| w:load+for w:logged w:marcar w:mas
      w:messag w:minute w:minute+| w:mis w:mornin w:movil w:movil+| w:necesi w:none+| w:note
      w:notice+| w:number+| w:nunca w:of+every w:organi+| w:our+own w:our+servic w:overla w:owner
      w:padrao w:padrao+do w:pantal+| w:passin w:passwo+| w:paymen w:people+are w:people+to w:perfil
      w:phone+| w:pie w:progre w:propon w:propri w:que+no w:rama w:re w:remove+them w:reorga+|
      w:respon+| w:retry w:s+addres w:sample w:scroll w:semana w:senha w:somebo w:straig+into
      w:string+| w:tax w:tecla w:test+plan w:teste+para w:them+from w:there+are w:they+ll
      w:thing+that w:thing+we w:thirty+day w:three w:to+it w:togeth+| w:tutori w:up+on w:usabil+do
      w:used w:valor+padrao w:view+for w:visita w:want+their w:when+you w:whoeve w:with+no
      w:would+be w:yaml w:|+after w:|+cashie w:|+check w:|+create w:|+cria w:|+do w:|+drop
      w:|+encuen w:|+enlace w:|+error w:|+escrib w:|+filter w:|+got w:|+if w:|+librar w:|+load
      w:|+mostra w:|+necesi w:|+pagina w:|+passin w:|+percen w:|+propon w:|+put w:|+tecla w:|+tem
      w:|+whoeve
  - weight: -0.04
    features: >
      field:localisation field:search_engines field:search_engines? object:findings w:3 w:access
      w:arregl w:aviso w:backup w:busca w:call w:campo w:can+reach w:claim w:claim+| w:close+it
      w:compro w:confus+| w:corner w:cuatro w:de+produt w:de+relato w:decide w:deleti w:desde w:dime
      w:disk w:domain w:duplic w:each+one w:encuen w:enough w:error+messag w:eye w:few w:file+with
      w:first w:from+enviro w:functi w:give w:health+check w:holida w:in+folder w:in+half w:into+one
      w:is+on w:it+as w:it+so w:it+somewh w:just+your w:line+| w:make+each w:manual w:minuto
      w:minuto+| w:mode+that w:mode+| w:new+contri w:novo w:nueva w:obviou w:of+thi w:out+how
      w:page+for w:parar w:paso w:passo w:passo+passo w:paying w:percen w:pixel w:pointe
      w:por+correo w:por+que w:probar w:pueden w:pull w:py w:py+| w:quote w:ran w:random w:reach
      w:read+our w:redise w:relato+| w:rememb w:reset w:restri w:sabien w:same+| w:sem+parar w:slot
      w:somewh w:speed w:state+in w:step w:ten+second w:throug+it w:to w:to+do w:to+visito w:togeth
      w:true w:up+in w:update+readme w:use+someth w:value+| w:variab w:ve w:volunt w:we+ask
      w:web+server w:weekly w:were w:what+you w:window+| w:with+empty w:wrong w:your+email w:zero
      w:|+aluno w:|+anyone w:|+arregl w:|+bot w:|+deixa w:|+genera w:|+get w:|+next w:|+pull
      w:|+quem w:|+redise w:|+reset w:|+restri w:|+speed w:|+suppor w:|+swap w:|+tab w:|+tela
      w:|+volunt
  - weight: -0.05
    features: >
      act:describe>documents act:examine act:make>findings act:prove>other field:localisation?
      field:performance+ w:abre+app w:accept+criter w:again+| w:album w:antigo+| w:any w:app+pela
      w:arquiv w:as+one w:ask+first w:away w:be+set w:buscad w:cadast w:can+tell w:cancel w:card
      w:celula+| w:colour w:conser w:conser+| w:consul w:conta w:credit w:custom+keep w:de+memori
      w:did w:do+it w:do+modulo w:dot+| w:dotdot w:en+su w:enlace w:entera w:entire w:enviro+|
      w:eviden w:eviden+| w:failed w:for+anybod w:four w:going+from w:guide+| w:handed w:handed+|
      w:he w:helper+| w:hide w:if+i w:imposs w:inicia w:inicia+| w:isso w:isso+| w:it+at w:it+ought
      w:json+| w:login+in w:long w:main w:modulo w:month w:month+s w:mostra w:nested w:next+person
      w:nome w:nome+do w:none w:off+| w:on+thi w:only+by w:ought w:ought+to w:pantal+de w:para+quem
      w:parame w:pela+primei w:people+can w:primei+vez w:profil w:public w:querer w:rating w:rename
      w:reorde w:right+to w:s+api w:sale w:satisf w:saved w:serve w:shift w:show+it w:skippe
      w:skippe+| w:sms w:statu w:suite w:tag+| w:task w:tela+| w:ticket w:to+each w:token+are w:trim
      w:trim+it w:twice w:ultimo w:usabil w:userna w:vended w:well+| w:what+people w:when+two
      w:where w:work+out w:your w:|+alguie w:|+as w:|+code w:|+conser w:|+cookie w:|+databa
      w:|+descri w:|+escrev w:|+find w:|+hay w:|+help w:|+nothin w:|+pin w:|+sugges w:|+that
      w:|+thing w:|+think w:|+trim w:|+work
  - weight: -0.06
    features: >
      act:ask>requirements field:law field:law? manner:fault+ manner:irreversible
      manner:irreversible? mood:statement w:answer w:argume w:arregl+| w:bank w:behavi w:bot w:break
      w:callba w:callba+to w:can+read w:card+| w:centre w:centre+| w:como+se w:creati w:da+conta
      w:de w:dialog w:doe+what w:dos w:empty w:endpoi+that w:escrev w:fake w:feel w:fica w:forma
      w:forma+de w:from+callba w:gasto+| w:goe w:groupe w:groupe+by w:has w:if+you w:image
      w:is+shown w:item+| w:its w:leak w:lista+vazia w:long+line w:meno w:mi w:modo w:next w:next+to
      w:numa w:numero w:onboar w:open w:our w:page+size w:panel w:parar+no w:pasta w:pickin w:pressi
      w:primei w:produt w:quital+| w:recipe w:recipe+| w:replac+it w:reserv w:resolv+| w:review
      w:run+it w:s+bookin w:safe+| w:saldo w:same w:shoppe w:should+go w:should+only w:should+pickin
      w:sobe w:sorted w:that+return w:there+| w:ticket+| w:to+our w:try+to w:variab+| w:write
      w:|+device w:|+four w:|+mail w:|+mas w:|+nadie w:|+nightl w:|+nobody w:|+point w:|+pressi
      w:|+rename w:|+saldo w:|+server w:|+they w:|+when
  - weight: -0.07
    features: >
      last:write manner:wish+ w:antigo w:apunta w:as+well w:big w:can+be w:change+defaul w:clave+|
      w:confir w:conseg w:correo+| w:corrup w:crash w:create w:da+para w:de+espera w:de+pedido
      w:diff w:differ+| w:discou w:dump w:espera w:exit w:false w:for w:forty w:fresh w:get
      w:give+out w:got w:hardco w:helper w:http+| w:i+m w:id w:identi w:ignore w:img w:is+hardco
      w:it+first w:look w:m w:member+| w:merge w:never w:newcom w:no+change w:no+vuelva w:on+every
      w:out+why w:pela w:people+| w:photo w:print w:public+| w:que+lo w:reader+| w:repo w:run+code
      w:search+| w:sent w:set w:size w:skip w:sort w:stop w:subscr w:sugges w:they+should w:thing
      w:valor w:venda w:vuelva+pasar w:we+call w:we+print w:well w:where+should w:window w:|+da
      w:|+i w:|+que w:|+sort w:|+suite w:|+verify
  - weight: -0.08
    features: >
      act:mend>documents manner:and_build_it manner:and_build_it? w:accoun+| w:again w:at+our
      w:backup+| w:book w:branch w:browse w:by+hand w:can+| w:carry w:code+| w:contri w:csv+|
      w:de+config w:debug w:dot w:draft w:em+csv w:end+up w:enviro+variab w:escrib w:file+name
      w:fix+it w:for+it w:gasto w:help w:input w:into w:listen w:mail w:mark w:module w:move+from
      w:move+it w:na w:na+tela w:negati w:or+not w:pantal w:pin w:plain w:privat w:quital w:readme
      w:readme+| w:round w:s+intern w:sai w:should+be w:tangle w:vazia w:venta w:versio w:wake
      w:went w:who w:|+carry w:|+de w:|+email w:|+file w:|+quital w:|+script w:|+so w:|+you
  - weight: -0.09
    features: >
      act:examine>requirements w:alguie w:click w:comand w:could w:creden w:criter w:cualqu w:decima
      w:decima+| w:design+| w:estao w:everyw+| w:filtro+por w:first+| w:foi w:green w:head
      w:header+| w:i+ve w:in+two w:integr w:item w:just+by w:know w:left w:like+to w:make+that w:me
      w:memori w:module+| w:must w:on+phone w:order+histor w:pasar+| w:phone+number w:point w:refact
      w:repeti w:respon w:row+| w:script+that w:shown w:someth w:sql w:step+| w:test+| w:there
      w:there+s w:turned w:value w:waitin w:we+use w:what w:ya w:|+defaul w:|+doc w:|+solo
      w:|+upload w:|+usuari
  - weight: -0.1
    features: >
      act:make>other field:identity? w:4 w:accoun w:agains w:at w:at+once w:case w:clear w:consol
      w:consol+| w:differ w:explai w:five w:folder+| w:for+people w:friend w:give+them w:go+| w:http
      w:index w:index+| w:make+them w:mode w:my w:nombre w:now+| w:only+one w:people+who w:post+|
      w:pueda w:quanti w:read+| w:recurr w:sabe w:string w:switch w:tela+de w:test+for w:teste
      w:thi+change w:to+2 w:url w:use w:|+explai w:|+search w:|+someon w:|+switch
  - weight: -0.11
    features: >
      act:settle>checks w:adicio w:carrin w:certif w:cookie w:delive w:done w:else+| w:endpoi+|
      w:exampl+| w:fetch w:field+| w:filter w:give+up w:grey w:in+| w:it+should w:listin w:parser+|
      w:relato w:releas+| w:reques+| w:return w:still w:tab w:they w:where+would w:whole w:|+adicio
  - weight: -0.12
    features: >
      field:identity w:accept w:all+| w:box w:bug+| w:de+todo w:del w:delete w:expens+| w:forty+line
      w:i w:if w:in w:in+file w:let+you w:match w:nothin+| w:room+| w:scope w:solo w:that+must w:thi
      w:think w:time+zone w:to+any w:to+write w:todo+client w:two+people w:wiki w:|+there
  - weight: -0.13
    features: >
      field:observability? w:0+| w:are+not w:ask+for w:becaus+we w:demai w:error w:filtro w:how
      w:in+thi w:includ w:millio w:note+to w:nothin w:notice w:now w:quem w:receip w:submit
      w:to+find w:websoc w:who+know w:|+scope w:|+websoc
  - weight: -0.14
    features: >
      act:examine>other manner:unknowns manner:unknowns? object:requirements w:add+missin w:addres+|
      w:anunci w:can w:deveri w:devuel w:direcc w:featur+| w:go w:line w:live+in w:on w:out+for
      w:plugin w:port w:que+solo w:reserv+| w:resume w:script w:show w:signed w:tenant w:transa+|
      w:what+should w:writte
  - weight: -0.15
    features: >
      act:ask>designs act:prove field:credentials? field:observability last:prove w:carry+on w:code
      w:compon w:config+| w:displa w:everyb w:hook+| w:leave w:nadie w:name w:out+of w:phone
      w:questi w:token w:verify w:worked w:|+refact w:|+state w:|+where
  - weight: -0.16
    features: >
      w:2 w:ante w:ante+de w:becaus w:behave w:bug w:do w:esta w:export+featur w:file w:length
      w:member w:mobile+app w:propos w:qualqu w:screen+| w:search w:ser w:should+we w:telefo w:text
      w:tiny w:try w:zone w:zone+| w:|+propos
  - weight: -0.17
    features: >
      field:performance? field:product_planning field:product_planning? field:programming?
      term:growth+ w:0 w:archiv w:are w:checki w:config w:doc w:else w:exampl w:has+no w:import
      w:out w:produc+| w:puede w:rate w:reconn w:row w:take w:|+it w:|+just
  - weight: -0.18
    features: >
      act:alter>documents field:distributed_work last:examine w:correo w:expect w:fecha w:manage
      w:organi w:poder w:query w:some w:sync w:throug w:you+can
  - weight: -0.19
    features: >
      w:1 w:attach w:clas w:close w:come w:come+out w:count w:enviro w:expens w:get+it w:link
      w:modulo+de w:one+| w:pagina w:pick w:pick+| w:simpli w:some+people w:|+simpli w:|+update
  - weight: -0.2
    features: >
      act:describe>other act:write>other w:invoic w:once w:output w:safe w:se w:someon w:think+of
      w:|+read w:|+remove
  - weight: -0.21
    features: >
      object:documents w:date w:do+not w:normal w:number w:quando w:remove w:rewrit+it w:type w:word
      w:you+re
  - weight: -0.22
    features: >
      w:lista w:result+| w:rewrit w:|+rewrit
  - weight: -0.23
    features: >
      w:reques w:settin w:tag
  - weight: -0.24
    features: >
      w:passwo w:reader w:storag
  - weight: -0.25
    features: >
      w:day w:everyw w:finish w:que+se w:that+| w:you
  - weight: -0.26
    features: >
      act:describe act:write>checks w:csv w:transa
  - weight: -0.27
    features: >
      act:mend>other w:half w:mainte w:what+to
  - weight: -0.28
    features: >
      term:moving_a_system w:defaul w:result w:should
  - weight: -0.29
    features: >
      last:describe w:hook w:when
  - weight: -0.3
    features: >
      manner:fault manner:fault? w:export w:no w:person
  - weight: -0.31
    features: >
      act:devise>designs field:user_interfaces last:settle w:comman w:it+| w:not w:people w:test
      w:whethe w:|+show
  - weight: -0.32
    features: >
      last:alter w:it w:|+people
  - weight: -0.33
    features: >
      w:button w:descri w:screen w:tela w:|+our
  - weight: -0.34
    features: >
      w:by w:codigo w:missin
  - weight: -0.35
    features: >
      field:accessibility object:designs terms:2 w:anyone w:hand w:is
  - weight: -0.36
    features: >
      act:mend w:it+out
  - weight: -0.37
    features: >
      act:describe>term w:ask
  - weight: -0.38
    features: >
      longer:6 manner:tiny manner:tiny? w:downlo
  - weight: -0.4
    features: >
      w:user
  - weight: -0.41
    features: >
      field:programming
  - weight: -0.44
    features: >
      last:mend
  - weight: -0.46
    features: >
      w:addres w:find
  - weight: -0.47
    features: >
      w:folder w:|+use
  - weight: -0.48
    features: >
      act:make>documents w:after
  - weight: -0.49
    features: >
      act:ask>checks field:testing field:testing? w:just
  - weight: -0.5
    features: >
      manner:tiny+ w:endpoi
  - weight: -0.51
    features: >
      w:login w:|+how
  - weight: -0.52
    features: >
      field:accessibility? w:list
  - weight: -0.56
    features: >
      field:documentation?
  - weight: -0.57
    features: >
      w:how+should
  - weight: -0.67
    features: >
      w:page+|
  - weight: -0.73
    features: >
      field:documentation field:user_interfaces?
  - weight: -1.07
    features: >
      w:page
