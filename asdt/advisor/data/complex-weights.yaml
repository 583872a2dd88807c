# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.35
bands:
  - weight: 2.31
    features: >
      field:distributed_work+
  - weight: 2.17
    features: >
      w:servic
  - weight: 1.44
    features: >
      act:ask>decisions
  - weight: 1.26
    features: >
      manner:upheaval manner:upheaval?
  - weight: 1.23
    features: >
      w:engine
  - weight: 1.19
    features: >
      object:decisions
  - weight: 1.14
    features: >
      act:devise>decisions
  - weight: 1.13
    features: >
      field:distributed_work
  - weight: 1.11
    features: >
      w:conver
  - weight: 1.02
    features: >
      w:indepe
  - weight: 0.99
    features: >
      act:settle>decisions
  - weight: 0.95
    features: >
      longer:12
  - weight: 0.9
    features: >
      act:devise
  - weight: 0.87
    features: >
      w:|+querem
  - weight: 0.86
    features: >
      manner:sweeping manner:sweeping?
  - weight: 0.85
    features: >
      field:distributed_work? w:surviv
  - weight: 0.84
    features: >
      manner:upheaval+
  - weight: 0.81
    features: >
      w:assume w:stock
  - weight: 0.77
    features: >
      w:author
  - weight: 0.75
    features: >
      w:servic+| w:stock+|
  - weight: 0.73
    features: >
      w:sistem w:while
  - weight: 0.72
    features: >
      field:interfaces_between_programs+ w:system
  - weight: 0.71
    features: >
      field:databases w:querem
  - weight: 0.7
    features: >
      w:app+|
  - weight: 0.69
    features: >
      longer:20 w:tem+que
  - weight: 0.68
    features: >
      w:can+use w:dato+de w:region
  - weight: 0.67
    features: >
      act:alter field:outside_services? w:centra w:centra+|
  - weight: 0.66
    features: >
      manner:later manner:later? w:back+end w:disena w:|+disena
  - weight: 0.65
    features: >
      field:system_structure field:system_structure? mood:statement
  - weight: 0.64
    features: >
      w:ledger
  - weight: 0.62
    features: >
      act:order w:despue w:vario
  - weight: 0.61
    features: >
      w:backen w:vamo+abrir w:|+vamo
  - weight: 0.6
    features: >
      w:indepe+|
  - weight: 0.59
    features: >
      w:em w:proces+|
  - weight: 0.58
    features: >
      w:from+us w:of+data
  - weight: 0.57
    features: >
      act:devise>other w:app w:ever w:readin w:rule
  - weight: 0.56
    features: >
      w:partne w:separa w:tablet
  - weight: 0.55
    features: >
      w:data w:later+| w:other w:wareho
  - weight: 0.54
    features: >
      act:alter>other w:cope w:proces w:run w:workin
  - weight: 0.53
    features: >
      w:instan w:mesmo w:severa w:thousa w:todo
  - weight: 0.52
    features: >
      w:design+our w:engine+|
  - weight: 0.5
    features: >
      manner:wish manner:wish? w:databa
  - weight: 0.49
    features: >
      w:from w:rest w:ten
  - weight: 0.48
    features: >
      act:write>documents field:analytics field:analytics? field:games? w:ao w:buyer w:how+would
      w:intern+| w:schedu w:self w:seller+| w:system+| w:to+seller w:vamo
  - weight: 0.47
    features: >
      w:arrive+| w:fase w:por+fase w:settle w:|+move
  - weight: 0.46
    features: >
      w:that+other w:|+com
  - weight: 0.45
    features: >
      w:entre+servic w:everyw+| w:puedan w:wareho+stock
  - weight: 0.44
    features: >
      w:almace w:almace+| w:collab w:live w:projet w:sellin w:slow w:tienda w:|+each w:|+lo
  - weight: 0.43
    features: >
      w:state w:|+take
  - weight: 0.42
    features: >
      w:extens w:for+every w:of+them w:sistem+de w:we+can w:|+conver
  - weight: 0.41
    features: >
      w:over+| w:team w:with w:write+guide w:|+game
  - weight: 0.4
    features: >
      w:hold w:new w:organi+|
  - weight: 0.39
    features: >
      w:acros w:cada w:curren+| w:instal+| w:interf w:one+anothe w:run+in w:withou w:|+separa
  - weight: 0.38
    features: >
      field:operations? w:core w:postgr w:should+update
  - weight: 0.37
    features: >
      w:con w:intern w:make w:record w:seller w:shard w:|+shard
  - weight: 0.36
    features: >
      act:make>checks w:interf+| w:only w:tambie w:tool
  - weight: 0.35
    features: >
      w:abrir w:arrive w:cada+uno w:end w:many w:mean w:uno w:video w:we+want w:web w:year
  - weight: 0.34
    features: >
      w:built w:dato w:today+| w:|+both w:|+we
  - weight: 0.33
    features: >
      act:alter>designs w:both+set w:catch w:set+of w:year+of w:|+let w:|+work
  - weight: 0.32
    features: >
      w:arquit+de w:balanc w:design w:my+laptop w:organi w:shop w:sin w:workin+|
  - weight: 0.31
    features: >
      w:aparec+no w:api w:archit w:betwee+them w:multi w:outra w:rebuil w:reestr w:replac+rest
      w:up+to w:us w:|+keep w:|+reestr
  - weight: 0.3
    features: >
      field:operations+ w:anothe+| w:append w:copie w:even w:guide+for w:its+own w:later w:logo
      w:own+copy w:plan w:progra w:web+app
  - weight: 0.29
    features: >
      field:databases? field:mobile? w:both w:de+cada w:have w:move w:party w:rather w:rather+than
      w:sistem+| w:third w:third+party w:|+have w:|+precis w:|+split
  - weight: 0.28
    features: >
      w:aparec w:curren w:de+notifi w:de+vez w:keep w:networ w:own w:restru w:usar w:wait w:wait+|
      w:|+restru
  - weight: 0.27
    features: >
      w:adapta w:define w:despue+| w:eu w:everyt w:everyw w:let w:model w:monoli w:postgr+| w:que
      w:releas w:schema w:to+releas w:web+| w:work+out w:|+define
  - weight: 0.26
    features: >
      last:ask w:able w:able+to w:ao+mesmo w:databa+| w:fix w:mesmo+tempo w:parte+| w:so+| w:stay+in
      w:suban w:sus w:tempo w:that+happen w:today w:tre
  - weight: 0.25
    features: >
      w:club w:com+mil w:from+databa w:graphq+| w:machin+| w:out+to w:servic+with w:we w:workfl
      w:workfl+engine
  - weight: 0.24
    features: >
      manner:vague+ w:copy+of w:de+otra w:deskto w:deskto+app w:everyt+in w:have+to w:moment
      w:new+schema w:offlin w:only+ever w:onto w:outro w:over w:permis w:proper w:propoe+arquit
      w:querem+que w:swap w:to+new w:work w:|+deskto w:|+everyt
  - weight: 0.23
    features: >
      w:com w:connec+| w:exchan w:it+possib w:limite+| w:money w:region+| w:requir w:rework
      w:while+we w:|+nao w:|+tell
  - weight: 0.22
    features: >
      w:actual+| w:api+de w:c+| w:comput w:en w:fed w:fed+by w:machin w:may w:may+ever w:nada
      w:romper w:undo w:|+con w:|+data w:|+fed w:|+make w:|+resolv
  - weight: 0.21
    features: >
      w:dele w:domain w:empres w:game w:game+is w:give+it w:grande w:next+year w:projet+| w:svelte
      w:they+can
  - weight: 0.2
    features: >
      object:checks w:api+para w:arquit w:behind w:graphq w:home w:moving w:ningun w:nuestr w:para
      w:para+parcei w:parcei w:php w:projec w:que+e w:ready w:stored w:|+build w:|+reescr w:|+schedu
  - weight: 0.19
    features: >
      w:add w:archit+| w:connec w:cuadra w:driver w:event w:laptop w:let+them w:mobile+| w:on+any
      w:red+| w:rule+| w:take w:tem w:|+add w:|+driver w:|+no
  - weight: 0.18
    features: >
      w:acros+all w:action w:anythi w:aunque w:codeba w:direct w:entre w:everyo w:flow w:funcio
      w:logic w:one w:parte w:precis w:real w:sem+intern w:suppli w:to+run w:what+they w:|+fix
      w:|+settle
  - weight: 0.17
    features: >
      field:interfaces_between_programs manner:fault+ w:aceite w:be+able w:circul w:custom+want
      w:device w:end+to w:engine+so w:fit w:good w:head+office w:keep+sellin w:keep+workin
      w:laptop+| w:mil w:must+keep w:otra w:own+| w:restor w:seguir w:server+| w:sustit w:to+end
      w:year+| w:|+run w:|+sin
  - weight: 0.16
    features: >
      act:settle manner:wish+ w:ahora w:atra w:back w:build w:client+| w:custom w:design+system
      w:en+servic w:evento w:evento+| w:for+everyo w:guide w:idea w:into+proper w:it+from w:ll+do
      w:not+read w:nothin+is w:per w:primar w:que+client w:reescr w:schedu+| w:than w:that+we
      w:tienda+| w:togeth w:tudo w:want w:with+their
  - weight: 0.15
    features: >
      field:databases+ w:c w:deixa w:disena+| w:flow+| w:for+good w:happen w:is+single w:let+partne
      w:live+in w:march w:onto+it w:pode w:possib w:propoe w:quiere w:red w:shared w:site+| w:tell
      w:them w:till w:we+re w:|+every w:|+implem w:|+propoe
  - weight: 0.14
    features: >
      w:api+with w:belong w:in+our w:in+step w:loja w:migrat+from w:mobile w:monoli+| w:one+big
      w:pasar w:su+cuenta w:vai w:when+it w:would+we w:|+back w:|+keepin w:|+migrat w:|+por
  - weight: 0.13
    features: >
      field:interfaces_between_programs? w:can+do w:can+only w:cope+| w:covera+on w:editor
      w:everyo+in w:hazlo w:how w:is+printe w:it+was w:local w:mai w:many+| w:out+as w:pas
      w:precis+de w:propon w:requis+de w:resolv w:self+servic w:so w:splitt w:tablet+| w:tangle
      w:their+own w:todo+sistem w:v1 w:ver w:visito w:with+two w:|+hazlo w:|+propon w:|+que
      w:|+staff
  - weight: 0.12
    features: >
      w:000 w:20 w:aluno w:anothe w:banco+| w:buildi w:code+on w:conver+| w:custom+upload w:depend+|
      w:down w:dua w:exist w:existi w:instal w:is+admin w:modulo w:on+tablet w:one+proces
      w:one+wareho w:public+api w:rail w:report w:runboo w:runboo+for w:see+| w:so+that w:sola
      w:stream w:suppor w:there+| w:to+one w:to+projec w:we+pay w:win w:win+| w:with+one w:would+you
      w:write+runboo w:|+cada w:|+report w:|+requir w:|+with
  - weight: 0.11
    features: >
      field:product_planning field:product_planning? w:amenaz w:as+they w:behalf+| w:behind+one
      w:conexi w:corrig w:draw w:end+| w:for+| w:format+de w:front+end w:get+rid w:get+us w:histor+|
      w:it+s w:llegan w:logic+| w:make+it w:micros+| w:mucho w:my+note w:of w:of+api w:on+intern
      w:on+user w:other+s w:para+postgr w:pipeli w:princi w:recomm+| w:refres w:refres+| w:requir+|
      w:resear+how w:rid w:rid+of w:s+behalf w:scope w:strate w:struct w:that+take w:update
      w:usuari+| w:yet w:|+corrig w:|+last w:|+right w:|+whatev w:|+while w:|+worker
  - weight: 0.1
    features: >
      field:mobile last:alter object:findings w:anybod w:approv+| w:as+opcoe w:big w:busca+|
      w:change+| w:checko w:cita w:como+funcio w:copiar w:covera w:custom+record w:defini w:defini+|
      w:down+to w:encryp w:europe w:europe+| w:flow+for w:for w:from+one w:front w:get+in w:here+|
      w:hold+key w:in+europe w:it+into w:lay+out w:let+people w:limite w:lock w:log w:mean+|
      w:networ+| w:now+| w:num w:opcoe w:passa w:pedir+cita w:planil w:pollin w:portal w:produc
      w:reconc w:sem w:servic+de w:subir w:team+| w:that w:themse w:twelve w:way+for w:what+that
      w:will+be w:|+app w:|+cambia w:|+code w:|+hasta w:|+reconc w:|+se
  - weight: 0.09
    features: >
      field:outside_services w:banco w:behalf w:cambio w:can+see w:change w:commun w:comple
      w:con+sus w:cron w:cuenta+| w:dead w:deberi w:define+requis w:desenh+| w:detail w:disk
      w:docume+de w:each+other w:empty+| w:factur w:for+offlin w:from+rest w:have+no w:hay w:hay+|
      w:head w:implem w:inform w:journa w:lo+que w:lose w:name+| w:nao w:notifi w:otro+|
      w:our+databa w:our+front w:our+| w:out+into w:part w:piece w:second w:share+one w:someon+with
      w:tiene+que w:to+postgr w:to+take w:us+| w:use+| w:|+docume w:|+team
  - weight: 0.08
    features: >
      last:make manner:vague manner:vague? w:abre w:all+other w:de+busca w:domain+| w:down+| w:edge
      w:ejecut w:envio w:first+versio w:format w:has+its w:has+to w:if+we w:in+editor w:inside
      w:is+down w:json w:keepin w:langua w:langua+| w:like+| w:linter w:ll w:look+at w:mensag
      w:model+| w:move+to w:neithe w:note w:paquet w:people+s w:python w:que+hay w:recomm w:regres
      w:server w:setup w:staff w:|+from w:|+how w:|+pesqui w:|+that w:|+write
  - weight: 0.07
    features: >
      act:make act:make>other w:agenda+| w:anade+prueba w:browse+| w:by+one w:cola w:con+su w:contro
      w:data+| w:dato+| w:de+sesion w:define+que w:design+screen w:docume+como w:drop w:editar
      w:email+in w:extrac w:figure+out w:fix+off w:flag w:i+ll w:includ+| w:inheri w:inicio+de
      w:into+separa w:is+empty w:lay w:migra w:migrat w:modulo+| w:off+by w:one+in w:other+| w:pay
      w:projec+| w:prueba+de w:punto w:punto+| w:read+everyt w:resear w:sair w:second+| w:show+up
      w:three+servic w:to+book w:to+talk w:to+work w:two w:user+can w:who+s w:|+extrac w:|+guest
      w:|+lay w:|+migra w:|+my w:|+note w:|+price w:|+reorga w:|+resear w:|+since w:|+todo
  - weight: 0.06
    features: >
      field:cloud_costs? w:actual w:actual+docume w:are+stored w:ask+| w:at+once w:build+it w:bundle
      w:callin w:cambia w:can+not w:caught w:celula w:cobert w:comuni w:copy w:depend w:device+|
      w:docume w:double w:edit w:engine+for w:every+servic w:figure w:going+from w:health w:here
      w:histor w:i+change w:implem+| w:in+one w:in+reques w:instea w:it+proper w:lost w:make+app
      w:multi+tenant w:multip w:need+| w:no+celula w:nuevo w:old+one w:online w:our+app w:outsid
      w:person+| w:pesqui w:player w:proyec w:public w:que+devuel w:que+no w:reorga w:room w:sendin
      w:sesion w:should+look w:should+that w:standa w:stored+as w:templa w:tenant+| w:test+that
      w:throug+| w:to+backgr w:to+use w:tool+| w:total w:transf w:trust w:until w:usuari w:vez+|
      w:want+to w:was w:where w:|+backup w:|+figure w:|+form w:|+on w:|+print w:|+qual w:|+scope
      w:|+templa w:|+transf
  - weight: 0.05
    features: >
      act:settle>requirements field:identity+ w:admin w:all w:anothe+s w:any+more w:aos+pouco w:as
      w:backgr w:best w:calcul w:centre w:centre+| w:change+on w:clinic w:codigo+| w:como w:compra
      w:contro+| w:d+like w:da w:date+| w:develo w:direcc+| w:disena+pantal w:drop+| w:editin
      w:fail+| w:failin w:genera w:good+| w:hasta w:in+browse w:make+checko w:micros w:more+|
      w:nightl w:office w:online+| w:only+what w:openin w:out+how w:page+that w:path+| w:patien
      w:plano w:plano+de w:por w:post w:pouco w:pouco+| w:printe+| w:procur w:right w:rodar w:s+name
      w:sectio w:server+should w:since w:site+at w:some+sort w:stay w:that+say w:them+into w:todo+|
      w:troca w:unders w:we+build w:we+d w:we+store w:with+way w:|+cache w:|+librar w:|+look
      w:|+necesi w:|+one w:|+parent w:|+phone w:|+progra w:|+second w:|+ticket
  - weight: 0.04
    features: >
      manner:no_code manner:no_code? w:acesso w:admin+page w:aplica w:aplica+en w:botao w:botao+de
      w:can+run w:case+sensit w:code+| w:compra+| w:corrig+| w:de w:deprec w:entry+| w:envio+|
      w:error+| w:flag+| w:for+hour w:funcio+| w:get+you w:grown w:guarda w:hang w:hay+que
      w:instea+of w:into+its w:introd w:is+for w:is+thi w:key+| w:librar w:lo w:loaded w:look+like
      w:mail+| w:me+where w:merge w:nobody w:once+| w:orm w:our+instal w:own+servic w:parent
      w:plugin w:prueba w:qual w:recomp w:secure w:secure+| w:see+anothe w:sensit+| w:servid w:site
      w:that+would w:thirty w:too+| w:troca+| w:turn+thi w:typing w:why+doe w:|+allow w:|+carry
      w:|+create w:|+design w:|+hay w:|+inform w:|+introd w:|+melhor w:|+mobile w:|+nobody
      w:|+partne w:|+procur
  - weight: 0.03
    features: >
      act:write manner:sweeping+ w:10 w:add+test w:al w:algum w:aos w:apart w:apart+| w:approv
      w:are+too w:at+all w:autent w:before+we w:block w:cli+| w:contin w:de+conexi w:diez
      w:diez+vece w:do+arquiv w:do+sistem w:docume+it w:doe+not w:each w:email+| w:en+navega w:entry
      w:escrev+teste w:event+| w:every w:fix+| w:follow+it w:fora w:going w:has+old w:in+search
      w:inicio w:is+set w:isso+| w:key w:link+in w:manipu w:matchi w:need w:null w:on+for w:on+our
      w:otro w:output+| w:packag+| w:pagame w:parser w:path w:playwr w:price w:quem+tem w:redond
      w:run+on w:scope+| w:set w:share w:should+not w:small+screen w:specif w:spread w:storag
      w:straig w:swap+| w:tempo+| w:tester w:them+| w:they+re w:throw w:to+old w:tracki w:trying
      w:ui w:user+s w:vece+mas w:we+ve w:what+happen w:what+our w:when+list w:widget+| w:worth
      w:you+in w:|+admin w:|+before w:|+compar w:|+old w:|+please w:|+quebra w:|+why
  - weight: 0.02
    features: >
      field:search_engines field:search_engines? object:documents w:add+health w:agrega w:allow
      w:allowe w:antigo+contin w:any w:anythi+| w:are w:at+end w:basket+| w:cart w:code+is
      w:comand+de w:config+file w:core+| w:custom+say w:de+sistem w:deploy w:die w:doc+| w:duplic
      w:e w:editor+| w:end+of w:entreg w:enviad w:errata w:error w:export+| w:falla w:falla+|
      w:featur+| w:feed w:field w:footer w:found w:gift w:header w:her w:hour+| w:in+api w:in+ci
      w:instea+| w:is+it w:it+all w:its w:justif w:label w:limit w:list+is w:login+endpoi w:memory
      w:navega w:navega+| w:necesi w:not+find w:notifi+| w:object w:of+our w:on+small w:our+user
      w:overfl w:pagina+| w:para+api w:para+isso w:patch w:printe w:propri w:quien w:read w:reserv
      w:restri w:retrie+| w:s+messag w:second+step w:sensit w:shape w:shop+s w:so+we w:spec+|
      w:sql+inject w:sqlalc w:state+in w:stdin w:stdin+| w:stripe w:summar w:take+it w:test+suite
      w:tiene w:to+start w:too w:trust+| w:type+in w:up w:upgrad w:vouche w:we+ll w:when+there
      w:will w:worker w:|+actual w:|+agrega w:|+button w:|+convie w:|+custom w:|+justif w:|+link
      w:|+linter w:|+new w:|+patch w:|+plan w:|+reques w:|+restri w:|+stock w:|+summar w:|+swap
      w:|+user w:|+who
  - weight: -0.02
    features: >
      act:describe>other act:mend>other field:user_interfaces+ last:describe last:devise
      manner:irreversible manner:irreversible? manner:tiny+ w:3 w:abando w:accept+criter w:access+|
      w:accide w:accide+| w:accoun+is w:aceita w:acessa w:add+export w:add+user w:album w:algori
      w:along+with w:anythi+in w:anywhe w:approa w:arabic w:are+writte w:area+do w:at w:away+|
      w:back+office w:backlo w:banner w:bash w:be+made w:beginn w:botone w:box w:branch w:broken
      w:browse+test w:bug w:bun w:busine w:by+accide w:by+hand w:caduqu w:caduqu+| w:caller
      w:cambia+nombre w:caminh w:can+tell w:caso w:catalo w:catego w:change+when w:changi w:chat
      w:close+tab w:code+it w:codigo+de w:coding+| w:colour+| w:com+acesso w:com+teste w:comeca
      w:comma w:config w:consta w:contra w:contra+| w:cookie+is w:copia w:correc+it w:cost w:coupon
      w:cpu w:cria+teste w:criter+de w:critiq+thi w:custom+s w:day+| w:de+api w:de+confir
      w:de+cuenta w:de+inicio w:design+| w:devolu w:difere w:differ+| w:digita w:diz w:do+banco
      w:do+modulo w:do+what w:doe+what w:donor w:door w:draft+| w:draw+up w:dropdo w:email+addres
      w:email+to w:empeza w:emptie w:en+regist w:entend w:envia w:erro w:escolh w:escopo w:escrev
      w:evalua w:expect w:expire w:export+featur w:export+to w:fechar w:find+nothin w:for+import
      w:for+it w:for+order w:for+our w:for+small w:for+ten w:form+is w:formul+| w:fortun w:frame
      w:free w:gente w:geocod w:get+to w:glance w:goe+in w:goe+to w:grow w:guest w:hand+| w:haz
      w:help+me w:hidden w:histor+de w:how+we w:http+| w:i+keep w:icon w:improv w:in+guide w:in+page
      w:in+with w:includ w:infini w:inicio+| w:invali+| w:invest w:is+cancel w:is+left w:is+off
      w:is+one w:is+still w:is+wall w:is+| w:it+can w:it+take w:it+work w:its+name w:journe w:jump
      w:know+what w:lancam w:large w:last+releas w:layout+| w:lector w:lector+de w:leitor+de w:limpa
      w:limpa+| w:line+| w:linha+| w:lista+| w:listin+| w:loadin w:login+in w:login+with w:mandan
      w:mejora w:meno w:mes w:modern w:more+than w:mvp w:mvp+| w:new+contri w:new+one w:nice w:night
      w:night+| w:ningue w:no+hay w:no+readme w:no+se w:nobody+can w:node w:none+| w:nos+| w:nossa
      w:not+do w:not+work w:nota+de w:note+to w:nova w:oculta w:oculta+| w:of+every w:of+what w:off
      w:offer w:offlin+| w:on+my w:only+one w:or+not w:our+depend w:our+packag w:overni w:overni+|
      w:overwr w:page+on w:pago+| w:para+nos w:pause w:paying+| w:pdf+| w:pedir w:people+are
      w:people+see w:people+to w:people+will w:perdem w:perfil w:pessoa w:pin+| w:ponla w:postco
      w:postin w:power w:pres w:primer+| w:princi+| w:priori+backlo w:pro w:pro+| w:progre
      w:promis+| w:proxim w:proyec+| w:puede+hacer w:put+it w:que+es w:que+fica w:quebra w:raise
      w:react w:receiv w:record+| w:redact w:refact+parser w:refere+| w:refund w:rememb w:replac
      w:reques+for w:restab w:run+as w:run+code w:s+page w:sabien w:saca w:saida w:saida+| w:saldo
      w:salen+en w:sample w:saved+search w:screen+where w:se+puede w:search+find w:secret+| w:securi
      w:semana w:sessio w:settin+page w:settin+screen w:settin+| w:short+| w:should+be w:sign
      w:silent w:some+kind w:someon+else w:someth+| w:somewh w:son w:state+| w:stderr w:stderr+|
      w:step+| w:storie+| w:string+in w:string+| w:submit+| w:suppos w:suppos+to w:tab+| w:tecla
      w:tell+whethe w:term w:term+| w:termin w:teste+| w:texto w:that+doe w:that+keep w:that+list
      w:their+accoun w:their+email w:them+on w:them+throug w:thi+app w:thing+| w:ticket w:time+|
      w:title+| w:tmp w:to+be w:to+our w:to+people w:to+stop w:to+them w:tocar w:token+is w:tomorr
      w:touch w:try+to w:twice w:typo+in w:upload w:upload+| w:usa w:usado+| w:user+| w:uso w:variab
      w:view+for w:visita w:vs w:vulner w:wall+of w:watche w:way w:way+| w:we+ask w:we+send
      w:we+stop w:weekly+| w:what+are w:what+give w:what+goe w:what+was w:what+| w:when+i w:when+key
      w:where+i w:which+is w:wirefr w:with+code w:would w:write+user w:yet+| w:you+go w:you+know
      w:|+aplica w:|+bot w:|+change w:|+colour w:|+comand w:|+delete w:|+diz w:|+draw w:|+encuen
      w:|+exampl w:|+fail w:|+fecha w:|+four w:|+git w:|+half w:|+haz w:|+includ w:|+log w:|+mail
      w:|+map w:|+mejora w:|+modern w:|+next w:|+ningue w:|+offer w:|+page w:|+people w:|+percen
      w:|+pessoa w:|+ponla w:|+produc w:|+qualqu w:|+raise w:|+readme w:|+record w:|+redact
      w:|+replac w:|+saca w:|+saldo w:|+script w:|+site w:|+somebo w:|+tecla w:|+traili w:|+treat
      w:|+verify w:|+wirefr
  - weight: -0.03
    features: >
      act:examine>other field:credentials+ field:dependencies? field:localisation+ field:performance
      w:1+4 w:40 w:abre+app w:acha w:achiev+| w:adivin w:afford w:ambien+de w:anyone+who w:app+pela
      w:are+accept w:are+our w:are+we w:argume w:at+our w:at+their w:auth w:away w:back+to w:backup
      w:based w:be+set w:before+i w:behind+| w:biblio w:bom w:book w:by+callin w:by+email
      w:can+reach w:can+still w:cart+| w:chave w:clave w:clean+it w:client w:closed w:code w:color
      w:common w:compan w:compla w:compon+in w:contad w:contad+de w:copyri w:copyri+year w:creati
      w:critiq w:da+api w:da+lista w:de+base w:de+lista w:de+produt w:de+verdad w:decisi w:delete+|
      w:descue+| w:deve+ficar w:devuel w:dia w:differ+thing w:differ+way w:doe+pdf w:dotdot w:dueno
      w:each+one w:entien w:entra w:este w:etique w:factur+del w:ficar w:fiscal w:for+api w:for+new
      w:forma+de w:forum w:foto w:frozen w:get w:goe w:google w:grande+| w:guia w:hittin w:home+page
      w:how+far w:how+it w:img w:in+half w:in+| w:integr+test w:it+at w:it+is w:know+how w:known
      w:last w:layout w:leitor w:list+of w:list+what w:logged w:long+line w:lookup w:make+each
      w:marcar w:me+your w:member+| w:metric w:mistak w:mode+that w:moment+| w:month+s w:most
      w:my+machin w:nada+| w:newcom w:no+sabe w:nombre+del w:note+| w:nueva w:number+| w:numero+de
      w:of+commen w:of+file w:offlin+mode w:on+first w:opcion w:option+| w:order+histor w:pantal
      w:passin w:patche w:percen w:please+| w:por+donde w:profes w:proof w:protec+| w:pueden
      w:pull+reques w:put+them w:que+pide w:queue w:quiero w:ran w:readab+by w:really w:recove
      w:recurr w:redesi w:redi w:reject w:remove+them w:reques+from w:reserv+con w:reserv+| w:route
      w:sabe+por w:safe+| w:same w:saved+| w:se+pueda w:select w:short w:should+just w:show+blank
      w:shut w:sign+our w:sigue w:sketch w:slot w:smalle w:social w:solo w:somebo w:sort w:source
      w:stay+on w:stolen w:suite w:surnam w:survey w:talk w:tamper w:tarjet w:tela+de w:tela+|
      w:ten+| w:that+it w:that+return w:that+sign w:them+from w:throug+it w:ticket+| w:to
      w:to+achiev w:to+change w:to+cut w:to+it w:to+their w:to+visito w:token+are w:told w:traili
      w:tutori w:ultima w:up+in w:usabil w:use+someth w:used w:valida+| w:valor w:ve w:verdad
      w:versio+of w:vez+que w:vier w:view+| w:we+could w:we+only w:we+run w:we+should w:we+show
      w:weekly w:weight w:when+you w:whenev w:where+people w:which+of w:who w:window w:with+depend
      w:wizard w:workin+after w:write+requir w:xml w:|+accept w:|+after w:|+busca w:|+card
      w:|+choose w:|+clean w:|+config w:|+contra w:|+correc w:|+could w:|+cover w:|+critiq
      w:|+defaul w:|+en w:|+error w:|+escrev w:|+evalua w:|+faz w:|+mas w:|+menu w:|+passin
      w:|+privat w:|+redesi w:|+reject w:|+reset w:|+return w:|+sketch w:|+sugges w:|+suppor
      w:|+there w:|+transl w:|+two w:|+upgrad
  - weight: -0.04
    features: >
      act:describe field:payments+ w:10+| w:200 w:4+| w:abused w:abused+| w:acceso w:access w:achiev
      w:adapte w:adapte+| w:agree w:agreed w:agreed+| w:alguna w:anade w:anadir w:antigo+| w:as+one
      w:ask w:ask+for w:attach w:automa+check w:automa+| w:baffle w:basket w:break+| w:bring+it
      w:cashie w:change+that w:check+that w:ci+| w:claim+| w:cli w:close+it w:cobrar w:coding
      w:coloca w:coming w:comman+| w:commit w:config+| w:constr w:constr+| w:counte w:creden
      w:custom+write w:da+para w:de+otro w:de+todo w:deserv w:displa w:dot+| w:empty w:encuen
      w:entire w:entrar+| w:error+messag w:escape w:escrit w:everyb+| w:expens+| w:expiry w:far
      w:file+with w:filtro+por w:fix+it w:fluxo w:for+people w:fresh w:from+their w:functi+|
      w:gasto+| w:github+| w:give+out w:global w:go w:go+with w:grey w:groupe w:groupe+by w:hace
      w:happen+when w:helper w:hint w:i+can w:i+need w:image+in w:imposs w:in+five w:in+folder
      w:in+thi w:is+on w:is+shown w:it+as w:it+first w:it+goe w:it+ought w:it+would w:kind w:kind+of
      w:lista+vazia w:load+for w:lodash w:loggin+librar w:mail w:map w:me+what w:menu+| w:messag
      w:mis w:mismo w:module+| w:my w:na+api w:next+to w:not+though w:not+| w:nota w:nurse
      w:obviou+| w:old w:on w:one+time w:only+by w:opinia w:option w:order+| w:our w:out+of
      w:out+what w:out+why w:overla w:owner+can w:page+is w:pago w:paid w:paying w:pedido+de
      w:pela+primei w:pena w:pixel w:pointe w:por+correo w:pricin w:primei+vez w:print w:proble+|
      w:proces+with w:py w:py+| w:que+ya w:random w:rating w:readab w:refato w:relato+| w:repo
      w:reposi+| w:requir+for w:respon+| w:return w:review+archit w:revisa w:right+to w:rota w:row
      w:s+addres w:s+bookin w:sai w:salen w:say+she w:say+which w:score w:script w:sent w:sharin
      w:she w:should w:sign+up w:simple w:someti w:sortin w:spacin w:spacin+| w:speed w:start+with
      w:statu w:stop w:stop+| w:store w:storie w:subscr w:sugges w:that+run w:that+they w:them+in
      w:these w:thread w:to+add w:to+api w:to+consol w:to+have w:to+say w:transl w:trim w:trim+it
      w:true+| w:turn+it w:under+ten w:up+on w:use w:user+do w:vended w:ver+pedido w:way+to
      w:web+server w:webhoo+| w:wish w:with+every w:with+what w:wrong+way w:you+are w:|+al w:|+aluno
      w:|+anade w:|+cashie w:|+client w:|+cookie w:|+da w:|+descri w:|+encryp w:|+event w:|+filter
      w:|+genera w:|+got w:|+guarda w:|+leave w:|+load w:|+nadie w:|+pressi w:|+put w:|+regist
      w:|+revisa w:|+rework w:|+scroll w:|+spacin w:|+speed w:|+test w:|+thing w:|+tiene w:|+trim
      w:|+volunt w:|+where
  - weight: -0.05
    features: >
      field:performance+ last:write manner:unknowns manner:unknowns? w:404+| w:8 w:aconte w:add+some
      w:answer+| w:archiv+| w:area w:around+| w:be+one w:been w:best+| w:board w:button+| w:card+|
      w:choose w:choosi w:claim w:classe w:clean w:column w:com+as w:compro w:confus w:conser
      w:conser+| w:copied w:cosa w:cover w:csv+export w:csv+| w:custom+keep w:day w:de+iten
      w:de+pedido w:de+usar w:decide+| w:descob+que w:desde w:did w:do+client w:do+it w:else+|
      w:em+csv w:en+su w:enviro+| w:failed w:featur w:file+it w:find+out w:for+anybod w:from+enviro
      w:gps w:had w:has w:hash+| w:header+| w:host w:how+should w:how+you w:identi w:if+i w:if+you
      w:in w:in+it w:instru w:instru+| w:invoic+| w:issue w:item+| w:iten w:just+by w:keyboa
      w:let+you w:lighte w:linha w:listad w:listad+de w:loggin w:long w:lower w:manual w:matter
      w:matter+| w:memori+no w:memori+| w:mi w:modulo+de w:must+not w:new+user w:nome w:nome+do
      w:none w:not+trust w:numa w:nunca w:obviou w:once w:once+if w:one+you w:out+which
      w:pagina+para w:parame w:passo w:passo+passo w:passwo+| w:pasta w:people+can w:people+who
      w:phone+number w:picker w:pie w:podria w:prefer w:prefer+| w:pressi w:primer w:probar w:proble
      w:push w:querer w:quero w:reach w:read+our w:recipe+| w:releas+| w:remind w:render w:reorga+|
      w:requis+| w:restau w:retry w:room+| w:say+why w:scope+it w:se+queda w:search w:sectio+in
      w:see w:ship+| w:should+go w:should+see w:show+it w:si w:signed+in w:slug w:spell w:stick
      w:table+| w:tag+| w:tarea w:task+| w:test+plan w:that+into w:that+part w:though w:to+any
      w:to+servic w:to+write w:touche w:turned w:typed w:typed+| w:ultimo w:under w:unknow w:up+with
      w:variab+| w:vazia w:versao w:wake w:wall w:we+keep w:when+order w:when+player w:when+they
      w:when+two w:which+file w:who+know w:withou+losing w:wrote w:yaml w:|+alguie w:|+anyone
      w:|+check w:|+choosi w:|+coloca w:|+conser w:|+device w:|+email w:|+enlace w:|+help w:|+if
      w:|+import w:|+integr w:|+or w:|+pagina w:|+pin w:|+quero w:|+quote w:|+slug w:|+so w:|+tem
      w:|+three w:|+when
  - weight: -0.06
    features: >
      act:settle>checks field:payments w:2+0 w:404 w:again+| w:algo w:alguma w:along w:ambien
      w:amigo+| w:arregl w:aument w:bigges w:blank w:browse w:callba+to w:cambio+| w:celula+|
      w:change+defaul w:ci w:clave+| w:colour w:confus+| w:conta+| w:contri w:correc w:criter
      w:custom+| w:dejalo w:design+it w:docume+| w:eleven w:else+s w:endpoi+that w:entre+amigo
      w:enviro+variab w:esta w:exampl+| w:existe+| w:explai w:faz+sentid w:feel w:few w:fila
      w:file+name w:file+| w:five w:friend w:from+callba w:from+our w:git w:go+to w:green w:here+s
      w:hide w:hook+| w:in+parall w:into w:is+hardco w:json+| w:keep+asking w:leer w:left w:link+|
      w:lista+de w:loan w:log+| w:login+| w:look w:markdo+render w:millio w:minute w:minute+|
      w:move+from w:movil+| w:mundo w:my+phone w:nothin w:on+phone w:on+with w:open+| w:opinio
      w:other+is w:out w:outra+pessoa w:page+size w:pantal+de w:parall w:passar w:passar+por
      w:paymen w:pedido w:pedido+| w:pela w:people+| w:pick w:pictur w:pide w:propos w:protec
      w:public+| w:put w:receip w:s w:s+api w:s+| w:safe w:scroll w:servic+return w:seven w:shift
      w:should+only w:show+them w:side w:sidewa w:skip w:sorted w:start w:suppor+staff w:ten+second
      w:they+should w:thing+we w:thumbn w:to+2 w:to+each w:to+keep w:to+regist w:to+see w:toda
      w:todo+mundo w:true w:turn w:up+| w:update+readme w:value+| w:volunt w:webhoo w:websoc
      w:with+empty w:work+| w:write+one w:wrong+| w:you+d w:your w:zero w:|+arregl w:|+aument
      w:|+dejalo w:|+explai w:|+feed w:|+file w:|+for w:|+propos w:|+queue w:|+servic w:|+sessio
      w:|+si w:|+state w:|+thi w:|+turn w:|+unread w:|+websoc
  - weight: -0.07
    features: >
      act:ask>requirements act:prove>other act:write>checks field:payments? manner:settled
      manner:settled? w:acesso+| w:act w:add+them w:added w:amigo w:applic w:applic+| w:arquit+|
      w:asking w:automa w:aviso w:back+| w:backup+| w:badge w:badge+| w:behave w:bien w:binary
      w:break w:buscad w:cadast w:calend+| w:campo w:cancel+| w:case+| w:click+| w:collea w:conseg
      w:consul w:consum w:correo+| w:crash w:date w:de+acesso w:direcc w:do+| w:donde w:done w:dot
      w:entera w:entrar w:estoqu w:exit w:fall w:filtro w:finish w:for+next w:give+up w:got w:haga
      w:have+not w:holida w:horari w:i+have w:in+file w:inbox w:invali w:invita w:jwt w:like+to
      w:make+them w:maquin w:markdo w:mas w:me+| w:memori w:mode+| w:monta+plano w:much w:no+vuelva
      w:not+tell w:of+thi w:off+| w:packag w:para+quem w:primei w:produt+| w:profil w:quote
      w:recurr+event w:see+what w:ser w:seria w:shoppe w:shown w:sql w:switch+to w:sync w:table
      w:take+its w:that+must w:there+are w:they+see w:tipo w:tipo+de w:us+to w:vazame w:vazame+de
      w:venda w:venta w:view+of w:viewer w:vite w:vite+| w:vuelva+pasar w:went w:what+do w:with+it
      w:ya w:you w:|+acha w:|+are w:|+as w:|+automa w:|+bring w:|+delive w:|+estoqu w:|+hash
      w:|+nightl w:|+only w:|+other w:|+port w:|+seria w:|+viewer w:|+what
  - weight: -0.08
    features: >
      act:make>requirements field:documentation? w:be w:becaus+we w:below w:bot w:bring
      w:cada+versio w:callba w:can w:can+read w:claro+| w:collec w:conseq w:conseq+| w:consol+|
      w:contai w:cut w:de+espera w:demai w:dialog w:direto w:each+time w:espera w:fail w:false
      w:for+recurr w:for+thi w:forma w:forty w:gasto w:give+them w:guide+| w:hardco w:hash w:he
      w:in+client w:input w:it+throug w:let+user w:manage+| w:migra+para w:modo w:move+all w:nested
      w:never w:no w:ought w:ought+to w:out+| w:owner w:part+| w:pasar+| w:person w:possib+|
      w:quanti w:que+solo w:queda w:quital+| w:reason+| w:recipe w:render+| w:reset w:rest+| w:round
      w:s+intern w:same+| w:see+their w:senha w:sobe w:text w:that+down w:think+of w:three
      w:time+zone w:to+anothe w:to+know w:token+| w:used+| w:we+call w:what+s w:|+atuali w:|+deixa
      w:|+escrib w:|+everyo w:|+fake w:|+i w:|+reader w:|+set w:|+someth w:|+tab w:|+upload
  - weight: -0.09
    features: >
      field:observability field:operations w:2 w:again w:alguem w:alguie w:anunci w:apunta
      w:arregl+| w:as+well w:atuali w:book+| w:can+change w:clas w:commen w:como+se w:confir
      w:corner w:cupon w:de+memori w:decima w:decima+| w:dos w:draft w:emplea w:en+movil w:expens
      w:get+it w:hacer w:has+no w:i+m w:it+down w:m w:month w:move+it w:onboar w:our+own w:parar+no
      w:photo w:pickin w:promis w:restar w:resume w:right+| w:search+| w:sem+parar w:set+up
      w:should+pickin w:thi+| w:thing+that w:three+differ w:to+do w:todo+client w:try w:type
      w:we+print w:who+has w:word w:worked w:would+be w:|+alguem w:|+drop w:|+here w:|+priori
      w:|+read w:|+review w:|+store
  - weight: -0.1
    features: >
      field:product_planning+ w:0+| w:4 w:acces w:accoun+| w:all+| w:base w:base+de w:becaus
      w:cachin w:can+charge w:can+| w:carry+on w:certif w:chart+| w:claro w:close w:coisa+| w:comand
      w:consol w:cookie w:corrup w:cualqu w:de+dato w:de+sms w:demo w:descon+| w:desenh w:dump
      w:endpoi+| w:estao w:every+module w:fecha w:field+| w:finish+| w:foi+descon w:form w:github
      w:handed w:handed+| w:in+their w:in+two w:line w:manage w:module w:nombre w:nos w:novo
      w:numero w:para+ler w:phone w:poder w:previe w:priori w:provid+s w:quem w:redise w:relato
      w:role w:script+that w:six w:su w:telefo+| w:teste w:transa+| w:unread w:waitin w:we+do
      w:who+can w:whole w:you+re w:|+desenh w:|+mostra w:|+proces w:|+pull w:|+redise w:|+say
      w:|+sort w:|+they
  - weight: -0.11
    features: >
      act:describe>documents w:addres+| w:api+| w:app+in w:behavi w:cache w:calend w:conta w:credit
      w:decide w:depend+inject w:deveri w:discou w:exampl w:existe w:explic w:folder+| w:hit
      w:implem+it w:let+custom w:librar+| w:lista w:login+for w:match w:menu w:mile w:model+for
      w:on+| w:output w:parar w:privat w:produt w:quando w:rate w:respon w:saved w:sentid w:sincro
      w:some w:some+people w:someon w:test+for w:their w:there+s w:use+thi w:value w:well w:wiki
      w:with+same w:you+can w:zone w:zone+| w:|+can w:|+como w:|+es w:|+explic w:|+sincro
  - weight: -0.12
    features: >
      act:ask>checks act:examine>requirements field:identity field:privacy? w:add+missin w:agains
      w:bad w:charge w:clear w:decide+what w:del w:descar w:deve w:end+up w:export w:foreve w:help
      w:id w:image w:inject w:is+there w:it+should w:it+time w:it+up w:length w:listen w:make+that
      w:member w:minuto w:minuto+| w:monta w:nothin+| w:provid w:pueda w:questi w:readme+| w:reconn
      w:submit w:tela w:thi w:time+out w:worksp w:worksp+| w:writte w:|+do w:|+just w:|+monta
      w:|+rewrit w:|+someon
  - weight: -0.13
    features: >
      act:ask>documents act:mend>documents field:localisation? object:designs w:0 w:accept
      w:altern+| w:answer w:can+be w:defaul w:email w:everyb w:item w:mainte w:mostra w:movil
      w:nadie w:people w:permit w:pin w:plain w:quital w:read+| w:reason w:reorde w:resolv+| w:sabe
      w:serve w:string w:talk+to w:telefo w:two+| w:using w:verify w:we+use w:what w:write+adr
      w:|+doc w:|+it w:|+quital w:|+solo w:|+you
  - weight: -0.14
    features: >
      w:ajusta w:as+altern w:before w:cancel w:coisa w:come w:descon w:faz w:forty+line w:html
      w:index w:index+| w:negati w:out+for w:pdf w:puede w:que+lo w:simpli w:size w:test+| w:valida
      w:write w:zoom+para w:|+ajusta w:|+doe w:|+permit w:|+refact w:|+rename w:|+simpli
  - weight: -0.15
    features: >
      act:write>requirements field:privacy w:avalia w:docker w:enlace w:enough w:fake w:first w:hook
      w:mode w:post+| w:rename w:screen w:se w:time w:token w:|+avalia w:|+should
  - weight: -0.16
    features: >
      w:adicio w:alread w:card w:chart w:checki w:click w:debug w:else w:it+so w:layer w:ler w:na
      w:not w:parser+| w:rewrit+it w:signed w:sms w:su+base w:thi+one w:url w:what+would w:|+adicio
      w:|+de w:|+find w:|+switch
  - weight: -0.17
    features: >
      act:examine>findings act:mend w:ante+de w:bank w:by w:compar+| w:de+novo w:delete w:do+we
      w:fetch w:give w:http w:invoic w:npm w:number w:pnpm w:publis w:rewrit w:settin w:tab
      w:what+we w:zoom
  - weight: -0.18
    features: >
      field:credentials field:localisation field:programming? w:1 w:adr w:better w:compar
      w:desenh+arquit w:do+not w:enviro w:filter w:mark w:monore w:reques+| w:task w:throug w:week
  - weight: -0.19
    features: >
      act:alter>requirements field:security field:security? last:prove w:downlo w:form+| w:integr
      w:leak w:leave w:lettin w:mejor w:on+every w:one+| w:panel w:pull w:query w:why w:|+remove
      w:|+think w:|+update
  - weight: -0.2
    features: >
      act:examine>decisions w:ante w:come+out w:correo w:escrib w:first+| w:foi w:formul w:give+me
      w:i w:port w:produc+| w:show w:switch w:transa w:why+|
  - weight: -0.21
    features: >
      w:archiv w:count w:differ w:es w:for+us w:half w:hand w:reader w:remove w:result+|
  - weight: -0.22
    features: >
      act:make>decisions w:delive w:how+to w:it+| w:view w:|+databa w:|+would
  - weight: -0.23
    features: >
      act:prove>checks field:user_interfaces w:about w:button w:name w:say
  - weight: -0.24
    features: >
      field:system_structure+ manner:hands_off manner:hands_off? w:accoun w:altern w:link w:passwo
      w:readme w:should+we w:still w:tag w:which
  - weight: -0.25
    features: >
      act:ask manner:and_build_it manner:and_build_it? w:case w:doc w:file w:look+| w:ou w:regist
      w:reques w:ship
  - weight: -0.26
    features: >
      act:ask>designs act:settle>other w:listin w:pagina w:reposi w:thing
  - weight: -0.27
    features: >
      act:alter>documents manner:fault manner:fault? w:import+| w:send w:versio
  - weight: -0.28
    features: >
      field:performance? w:codigo w:functi w:page+| w:review w:test w:wrong w:|+is
  - weight: -0.29
    features: >
      field:user_interfaces? last:mend w:csv w:qualqu w:result w:think w:user w:|+decide
  - weight: -0.3
    features: >
      act:compare>other field:law field:law? w:do w:handle w:refact
  - weight: -0.31
    features: >
      act:write>other field:identity? w:could w:it+out w:|+our
  - weight: -0.32
    features: >
      field:programming manner:opinion manner:opinion? w:descri w:find w:folder w:nosso
  - weight: -0.33
    features: >
      field:testing+ w:that+|
  - weight: -0.34
    features: >
      act:compare w:is w:que+se w:whethe
  - weight: -0.35
    features: >
      w:after w:missin w:when
  - weight: -0.36
    features: >
      field:dependencies w:|+show
  - weight: -0.37
    features: >
      w:anyone
  - weight: -0.38
    features: >
      longer:6
  - weight: -0.39
    features: >
      act:ask>other manner:tiny manner:tiny? w:call
  - weight: -0.4
    features: >
      w:know
  - weight: -0.42
    features: >
      w:split w:|+use
  - weight: -0.43
    features: >
      act:make>designs act:prove field:accessibility w:addres
  - weight: -0.44
    features: >
      w:it
  - weight: -0.47
    features: >
      w:comman
  - weight: -0.48
    features: >
      field:observability? w:endpoi w:just
  - weight: -0.49
    features: >
      act:write>decisions field:credentials?
  - weight: -0.5
    features: >
      act:make>documents
  - weight: -0.52
    features: >
      last:compare w:someth
  - weight: -0.54
    features: >
      field:documentation
  - weight: -0.56
    features: >
      object:requirements
  - weight: -0.57
    features: >
      field:testing field:testing? w:import
  - weight: -0.59
    features: >
      last:examine
  - weight: -0.62
    features: >
      act:examine w:or
  - weight: -0.65
    features: >
      w:list
  - weight: -0.69
    features: >
      w:login w:page
  - weight: -0.83
    features: >
      field:accessibility?
  - weight: -0.98
    features: >
      w:me
  - weight: -1.2
    features: >
      mood:question
