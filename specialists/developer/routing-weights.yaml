# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -0.85
bands:
  - weight: 2.78
    features: >
      mood:statement
  - weight: 2.53
    features: >
      act:mend>other
  - weight: 2.32
    features: >
      act:order
  - weight: 2.31
    features: >
      field:programming
  - weight: 1.96
    features: >
      act:alter>other
  - weight: 1.78
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.34
    features: >
      act:make>term
  - weight: 1.09
    features: >
      last:make
  - weight: 1.08
    features: >
      object:findings
  - weight: 1.06
    features: >
      w:|+build
  - weight: 1.05
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 1.02
    features: >
      field:performance w:implem
  - weight: 1.0
    features: >
      terms:1
  - weight: 0.87
    features: >
      w:what+do
  - weight: 0.84
    features: >
      w:retry
  - weight: 0.82
    features: >
      w:dos
  - weight: 0.81
    features: >
      w:show
  - weight: 0.8
    features: >
      w:calcul w:slow w:|+only
  - weight: 0.75
    features: >
      act:make>findings w:|+implem
  - weight: 0.74
    features: >
      w:|+move
  - weight: 0.73
    features: >
      last:ask
  - weight: 0.72
    features: >
      w:after
  - weight: 0.71
    features: >
      w:down+|
  - weight: 0.69
    features: >
      w:image w:it+down w:redise w:with w:|+redise
  - weight: 0.68
    features: >
      field:performance?
  - weight: 0.64
    features: >
      w:verify
  - weight: 0.63
    features: >
      w:sale
  - weight: 0.61
    features: >
      w:time+| w:|+let
  - weight: 0.57
    features: >
      w:addres
  - weight: 0.56
    features: >
      w:export w:funcio w:out+| w:swap
  - weight: 0.54
    features: >
      w:crash
  - weight: 0.53
    features: >
      field:programming? w:in+import
  - weight: 0.52
    features: >
      w:fetch w:tag w:title
  - weight: 0.48
    features: >
      w:not w:think
  - weight: 0.47
    features: >
      manner:fault manner:fault? w:page
  - weight: 0.46
    features: >
      w:explai w:in w:run w:|+explai
  - weight: 0.45
    features: >
      w:come w:is+there
  - weight: 0.44
    features: >
      longer:6 w:shared w:whole
  - weight: 0.43
    features: >
      w:by
  - weight: 0.42
    features: >
      act:make>other w:replac
  - weight: 0.41
    features: >
      manner:fault+ w:full
  - weight: 0.4
    features: >
      w:player w:redesi w:their+own w:|+redesi
  - weight: 0.39
    features: >
      w:adicio w:path w:reader w:sin w:|+adicio
  - weight: 0.38
    features: >
      w:encryp w:sem w:their
  - weight: 0.37
    features: >
      act:settle>requirements field:payments+ manner:tiny manner:tiny? w:http w:|+make
  - weight: 0.36
    features: >
      w:automa w:bot w:creden w:file w:poder w:xml
  - weight: 0.35
    features: >
      act:alter>designs w:anade w:archiv w:onto w:|+anade w:|+run
  - weight: 0.34
    features: >
      field:games? w:every
  - weight: 0.33
    features: >
      w:create w:invali
  - weight: 0.32
    features: >
      w:memory w:qualqu w:send w:until
  - weight: 0.31
    features: >
      w:aceita w:batch w:desde w:pagame w:permit w:post w:|+add w:|+reques w:|+verify
  - weight: 0.3
    features: >
      field:identity? w:author w:box w:case
  - weight: 0.29
    features: >
      act:devise>other w:cancel+| w:endpoi w:panel w:tap w:too+| w:|+confir w:|+replac
  - weight: 0.28
    features: >
      act:write w:can+see w:do+banco w:id w:look+at w:recomm+one w:report w:rest w:scope w:write
      w:|+choose w:|+recomm
  - weight: 0.27
    features: >
      act:ask>term last:mend term:parts_of_a_program term:parts_of_a_program? w:carry w:do w:home
      w:instea w:|+permit
  - weight: 0.26
    features: >
      longer:20 manner:upheaval manner:upheaval? w:build w:can+we w:checki w:let w:site w:|+what
  - weight: 0.25
    features: >
      act:prove>checks w:attach w:in+code w:it+first w:lock w:public w:since w:web w:|+escrib
  - weight: 0.24
    features: >
      act:ask>other field:identity w:in+| w:it+out w:me+which w:page+| w:print w:reason w:when+order
      w:|+custom
  - weight: 0.23
    features: >
      manner:sweeping manner:sweeping? w:copiar w:invali+| w:it+| w:paymen w:real w:time
  - weight: 0.22
    features: >
      w:change w:cria w:cuenta w:row w:some w:when w:|+cria w:|+por
  - weight: 0.21
    features: >
      term:a_result_to_reach term:a_result_to_reach? w:add w:encryp+stored w:new+user w:to+them
      w:webhoo w:with+test
  - weight: 0.2
    features: >
      w:allow w:atuali w:date w:do+you w:doe w:edit w:icon w:input w:is w:it+should w:mesmo w:numero
      w:same w:swap+| w:ultima w:|+cambia
  - weight: 0.19
    features: >
      field:outside_services w:anunci w:crash+on w:de+todo w:formul+| w:funcio+| w:header w:no
      w:start+up w:tell w:there w:|+re
  - weight: 0.18
    features: >
      field:credentials w:aplica w:day w:do+| w:editar w:everyw w:fecha w:folder+| w:game w:half
      w:prueba w:que w:run+it w:scope+| w:struct w:upload w:|+cookie w:|+upload
  - weight: 0.17
    features: >
      act:describe field:credentials? field:payments terms:2 w:becaus w:cashie w:compra w:export+to
      w:formul w:http+| w:if w:nightl w:note+| w:number w:profil w:que+falla w:quiere w:resume
      w:webhoo+| w:|+allow w:|+cashie w:|+create
  - weight: 0.16
    features: >
      field:interfaces_between_programs? w:delive w:down+to w:first w:found w:have+no w:intern
      w:make w:move w:none+| w:only w:reconn w:remove w:return w:settin w:those w:upgrad w:|+aplica
      w:|+find w:|+redi w:|+that w:|+why
  - weight: 0.15
    features: >
      act:alter act:describe>documents act:examine>term last:alter w:10 w:2+| w:aparec w:carry+on
      w:comman w:csv w:down w:email+addres w:load w:navega+| w:por+correo w:por+que w:pueden
      w:que+lo w:querem w:record+| w:signed w:start w:string w:they+should w:with+link w:|+take
      w:|+ticket w:|+troca
  - weight: 0.14
    features: >
      w:each w:error w:holdin w:icon+is w:make+app w:our+user w:own w:passwo w:privat w:proces
      w:que+no w:recomm w:redi w:reques w:sign w:suppor w:ultima+actual w:|+atuali
  - weight: 0.13
    features: >
      field:search_engines field:search_engines? w:con+su w:deprec w:deveri w:escape w:everyw+|
      w:fake w:html w:is+missin w:lector w:mark w:migra w:onto+it w:pie w:rate w:skip w:tag+| w:them
      w:token w:why w:|+migra w:|+search
  - weight: 0.12
    features: >
      w:abrir w:agrega w:antigo w:book+| w:case+sensit w:comand w:defaul w:dejalo w:downlo w:dropdo
      w:everyt w:fail w:it+to w:nombre w:over w:que+| w:restar w:sensit+| w:signed+in w:telefo
      w:todo w:venta w:zero w:|+agrega w:|+carry w:|+dejalo w:|+melhor w:|+our w:|+reorga
  - weight: 0.11
    features: >
      w:again w:becaus+we w:by+email w:cache w:can+not w:come+out w:criter w:docker w:everyt+|
      w:instal+| w:note w:nuevo w:on+every w:output w:planil w:py+| w:re w:recomm+| w:see+their
      w:sem+intern w:silent w:userna w:what+doe w:year w:|+lock w:|+no w:|+remove w:|+show
  - weight: 0.1
    features: >
      act:make>designs act:prove w:al w:ante+de w:as+they w:aviso w:been w:contin w:cookie w:delete
      w:disena w:estao w:extens w:first+versio w:header+| w:just w:justif w:let+you w:like w:like+to
      w:lista w:minute w:minute+| w:need w:novo w:por w:proper w:rememb w:room w:someon+has w:tarea
      w:team+| w:thousa w:timest w:trust w:we+need w:you w:zone w:zone+| w:|+disena w:|+justif
      w:|+querem w:|+split w:|+timest
  - weight: 0.09
    features: >
      act:describe>other act:devise>term field:distributed_work+ last:describe manner:irreversible
      manner:irreversible? w:append w:cambio w:code+is w:coloca w:cuando w:da+lista w:envia w:google
      w:ignore w:inform w:later w:later+| w:limit w:me+| w:nada w:next+to w:order w:pasar+| w:patch
      w:pressi w:profes w:reader+| w:refund+| w:reset w:row+| w:shippi w:suite w:table+| w:task
      w:to+it w:to+regist w:whatev w:work+| w:you+can w:you+in w:|+enlace w:|+patch w:|+pressi
  - weight: 0.08
    features: >
      field:identity+ field:operations field:payments? manner:wish+ w:accept+criter w:actual+|
      w:again+| w:are+stored w:arrive w:below w:build+it w:confir w:criter+for w:cualqu
      w:custom+want w:deploy w:disena+| w:elemen w:emplea w:escrib w:every+second w:export+| w:fed
      w:fed+by w:give+up w:gps w:groupe w:groupe+by w:has+old w:haz+que w:here+| w:interf w:is+still
      w:isso+| w:just+by w:logic w:many w:marcar w:page+on w:pelo w:phone+number w:pode w:produc
      w:refact w:rest+| w:salen w:schedu w:schedu+| w:see+anothe w:shoppe w:site+| w:stored+as
      w:stream w:tecla w:tiny w:twice w:two w:up+| w:user w:valor w:vario w:visito w:what+to
      w:when+two w:workin w:|+admin w:|+cada w:|+clear w:|+fed w:|+keep w:|+mostra w:|+produc
      w:|+progra w:|+staff w:|+tecla w:|+we
  - weight: 0.07
    features: >
      act:write>documents field:interfaces_between_programs manner:tiny+ w:about w:accoun w:ao+mesmo
      w:at w:chunk w:chunk+| w:conver w:debug w:do+client w:dotdot w:dump w:endpoi+| w:enviro w:four
      w:gb w:hook w:it w:it+in w:iten w:its w:job w:last w:leak w:lector+de w:length w:link+|
      w:listen w:main w:median w:melhor w:mensag w:mesmo+tempo w:nome w:nome+do w:not+be w:null w:on
      w:on+with w:one+| w:out+as w:patien w:pin w:post+| w:postgr w:profil+page w:reorga+|
      w:s+messag w:screen w:screen+where w:should+not w:should+only w:sincro w:sorted w:table
      w:tarjet w:tempo w:that+must w:their+accoun w:thi w:throug w:tiene w:ultimo w:user+can w:vez
      w:|+browse w:|+just w:|+pagina w:|+privat w:|+server w:|+sincro w:|+they w:|+walk
  - weight: 0.06
    features: >
      field:distributed_work field:localisation? field:operations? field:outside_services?
      manner:upheaval+ w:2 w:accent w:accent+| w:accept w:acesso+| w:admini w:album w:ambien
      w:aplica+en w:at+their w:banner w:both+set w:cambia w:cola w:coment w:compra+| w:d w:de+admini
      w:decima w:decima+| w:do+servid w:etique w:everyo+in w:fail+| w:falla w:get+you w:import
      w:imposs w:indepe w:instea+| w:it+up w:laptop w:ler w:let+people w:list w:minuto w:minuto+|
      w:mode+that w:negati w:not+| w:one w:pagina+| w:passin w:price w:propri w:provid+s w:quando
      w:quote w:record w:reorde w:restab w:saniti w:see+| w:servic w:set+of w:ship w:since+upgrad
      w:slug w:stay w:submit w:tab w:throug+what w:tiempo w:to+any w:track w:trust+| w:type
      w:upgrad+| w:url w:usa w:vuelva w:websoc w:withou w:yaml w:|+change w:|+email w:|+it w:|+last
      w:|+passin w:|+slug w:|+use w:|+user w:|+websoc w:|+you
  - weight: 0.05
    features: >
      act:make>decisions field:databases+ field:distributed_work? manner:sweeping+ w:any w:apunta
      w:as+well w:backen w:behalf w:callba w:can+read w:can+tell w:case+| w:change+| w:clinic
      w:come+back w:contad w:contad+de w:corrig w:curren w:da+conta w:day+| w:domain w:emptie
      w:en+navega w:en+su w:even w:feed w:find w:git w:github w:give+them w:has w:has+no w:hash
      w:histor+| w:how+to w:image+in w:inteir w:is+down w:it+ought w:large w:leitor w:lista+|
      w:llegan w:mail w:make+that w:make+them w:mese w:messag w:messag+| w:modo w:moment+| w:monta
      w:name+| w:newlin w:off+| w:ought w:ought+to w:outra+pessoa w:outsid w:owner+can w:pantal+|
      w:pon w:princi w:princi+| w:priori w:public+| w:quero w:quiero w:reestr w:role w:salen+en
      w:search w:server+| w:shard w:shop+s w:sign+our w:suban w:switch w:tab+title w:tap+| w:team
      w:ten+| w:tenant w:test+suite w:test+that w:that+list w:that+they w:they+can w:time+out
      w:to+be w:to+one w:to+their w:token+| w:total w:two+people w:upload+| w:user+input w:versio+|
      w:waitin w:what+change w:who+s w:|+after w:|+alguie w:|+all w:|+conver w:|+corrig w:|+en
      w:|+genera w:|+log w:|+migrat w:|+mobile w:|+monta w:|+pon w:|+priori w:|+proces w:|+quero
      w:|+reestr w:|+resolv w:|+separa w:|+shard w:|+somebo
  - weight: 0.04
    features: >
      field:observability longer:12 w:acesso w:acha w:added w:addres+| w:after+i w:anothe
      w:antigo+contin w:api+with w:archiv+| w:are+not w:at+end w:aunque w:averig w:balanc w:bash
      w:basket w:bin w:book w:bookin w:bring w:can+still w:changi w:ci w:codigo+| w:conta+| w:copyri
      w:copyri+year w:counte w:cover+it w:credit w:cuadra w:custom w:custom+s w:data+| w:devuel
      w:drop w:dua w:else+s w:end+of w:entire w:entre+servic w:everyo w:folder w:footer w:frame
      w:functi w:get+it w:github+| w:give+it w:hook+| w:horari w:horari+| w:id+in w:img w:instea+of
      w:limite w:linha w:machin w:machin+| w:map w:markdo+render w:mejora w:mobile w:mobile+app
      w:muestr w:nao w:networ w:nice w:no+vuelva w:numero+de w:on+any w:on+tablet w:once w:overfl
      w:own+copy w:packag w:pagina+para w:people+use w:percen w:perfil w:postgr+| w:postin w:pueda
      w:recurr w:right w:room+| w:rule w:s w:s+api w:saldo w:script+that w:split w:stored w:tab+|
      w:tablet w:texto w:thirty+day w:troca w:twelve w:versio w:visita w:vuelva+pasar w:wake
      w:we+keep w:web+| w:what+s w:when+list w:with+it w:|+aluno w:|+anyone w:|+averig w:|+bot
      w:|+cover w:|+delete w:|+if w:|+inform w:|+map w:|+mejora w:|+nightl w:|+old w:|+print
      w:|+report w:|+saldo w:|+someon w:|+spec w:|+switch w:|+tiny
  - weight: 0.03
    features: >
      act:mend>term act:write>requirements field:credentials+ field:interfaces_between_programs+
      field:user_interfaces+ w:404 w:add+user w:as+one w:badge w:badge+| w:behalf+| w:behind+|
      w:biblio w:botao w:botao+de w:cambio+| w:can w:can+reach w:can+| w:cancel w:cause w:cause+|
      w:chave w:choose w:clas w:close+tab w:colour+| w:comman+| w:commun w:contac w:corrig+| w:csv+|
      w:custom+write w:d+like w:date+| w:de+acesso w:de+cuenta w:de+iten w:design+| w:dialog
      w:digest w:discou w:domain+| w:draw w:elige w:em+csv w:engine w:engine+| w:enviro+| w:errata
      w:everyb w:exist+| w:expose w:extrac w:failin w:field w:figure w:file+with w:filtro w:form+is
      w:foto w:from+one w:give+out w:hasta w:hidden w:i+d w:id+| w:in+parall w:in+their w:includ+|
      w:inject w:input+| w:intern+| w:introd w:is+off w:it+so w:it+would w:keep+it w:key w:keyboa
      w:let+custom w:librer+para w:list+what w:live+in w:local w:lookup w:mainte w:mensaj w:menu
      w:mile w:mis w:mode w:monoli+| w:mornin w:muda w:multip w:nested w:next w:nobody w:nombre+de
      w:number+of w:object w:on+badge w:on+user w:one+see w:otro w:our+servic w:output+| w:padrao
      w:padrao+do w:pagina w:parall w:party w:paso w:pasta w:phone w:photo w:php w:pixel w:plain
      w:plural w:pointe w:port w:progra w:progre w:proper+| w:protec w:puedan w:puede w:que+client
      w:random w:recipe w:red+| w:reques+| w:reserv+con w:resolv+| w:retrie w:rodar w:s+behalf
      w:s+bookin w:s+| w:screen+| w:sesion w:ship+| w:sign+up w:simpli w:solo w:sortin w:spacin
      w:spacin+| w:sql w:sql+inject w:staff w:still+get w:su w:subir w:suppli w:suppor+staff
      w:tapala w:tapala+| w:task+| w:telefo+| w:tell+me w:templa w:that+| w:third w:third+party
      w:titulo w:to+our w:to+use w:todo+client w:too w:traili w:true w:unread w:up+in w:up+with
      w:us+to w:usabil+do w:user+| w:using w:valida+| w:valor+padrao w:vazia w:vier w:walk w:wall
      w:what+it w:what+we w:when+there w:|+accept w:|+al w:|+api w:|+automa w:|+colour w:|+elige
      w:|+encuen w:|+every w:|+extrac w:|+figure w:|+file w:|+half w:|+hash w:|+introd w:|+link
      w:|+load w:|+new w:|+percen w:|+save w:|+send w:|+simpli w:|+spacin w:|+stock w:|+tapala
      w:|+templa w:|+two
  - weight: 0.02
    features: >
      field:mobile? field:operations+ field:performance+ manner:vague manner:vague?
      term:parts_of_a_program+ w:404+| w:add+passwo w:agenda+| w:album+| w:along w:altern+|
      w:anythi+| w:ao w:aplica+| w:are+writte w:autent w:authen w:away w:back+office w:backgr w:bar
      w:basket+| w:bom w:by+callin w:caduqu w:caduqu+| w:callba+to w:callin w:caminh w:can+change
      w:can+run w:catalo w:catego w:ci+| w:circul w:click+| w:code+in w:code+| w:codeba w:codigo
      w:codigo+de w:comand+de w:confus w:consta w:convie w:cookie+is w:copia w:crea w:dado+de
      w:dado+| w:de+digita w:de+lista w:de+mapa w:de+memori w:deberi w:deixa w:demai w:descue
      w:design+screen w:dime w:direcc w:disena+pantal w:do+frete w:doe+not w:dot w:draft+| w:duplic
      w:email+| w:encuen w:enlace w:entera w:erro+de w:ever w:every+servic w:exit w:factur+del
      w:false w:figure+out w:find+cause w:fit w:five w:flag w:for+them w:for+| w:frete w:from+callba
      w:full+| w:game+is w:get w:get+in w:grafic w:grande w:grande+| w:graphq w:green w:has+its
      w:hay w:head w:hide w:holida w:hundre w:identi w:ids w:impede w:implem+it w:implem+| w:in+full
      w:in+reques w:in+step w:infini w:inside w:it+at w:it+can w:it+into w:it+on w:json+| w:librer
      w:like+| w:line+| w:linter w:list+| w:loaded w:log+in w:loggin w:login w:look+like w:lower
      w:mandan w:manual w:mapa w:merge w:migra+para w:mil w:mostra w:nadie w:name+is w:navega
      w:never w:none w:normal w:nos+convie w:not+trust w:note+to w:num w:number+in w:number+| w:of
      w:of+every w:of+loadin w:off w:old w:older w:on+for w:on+our w:only+by w:option+|
      w:order+number w:order+| w:out w:overla w:paid w:paid+| w:parame w:parar w:passwo+reset
      w:pipeli w:proxim w:public+api w:que+librer w:querer w:queue w:raise w:rebuil w:releas+|
      w:rename w:report+that w:requir+| w:reserv w:result+| w:s+intern w:s+page w:save w:se
      w:se+queda w:seller w:set+it w:set+up w:severa w:she+could w:shop w:show+it w:shown w:signat
      w:son w:standa w:string+in w:subjec w:subjec+| w:submit+| w:subscr w:sustit w:tempo+|
      w:teste+| w:that+sign w:them+throug w:thing+that w:tmp w:to+people w:to+visito w:toda w:today
      w:token+is w:tomorr w:traceb w:tre w:treat w:turn+it w:usado w:use w:use+someth w:v1 w:vece
      w:venda w:vez+| w:viewer w:visito+who w:we+only w:we+print w:we+run w:we+want w:well+|
      w:when+they w:why+doe w:with+depend w:with+no w:worker w:would+be w:writte+to w:|+crea
      w:|+defaul w:|+deixa w:|+dime w:|+drop w:|+encryp w:|+form w:|+from w:|+have w:|+hay
      w:|+impede w:|+in w:|+integr w:|+keepin w:|+long w:|+note w:|+phone w:|+qualqu w:|+raise
      w:|+reset w:|+schedu w:|+someth w:|+stop w:|+store w:|+token w:|+traili w:|+treat w:|+viewer
  - weight: -0.02
    features: >
      manner:unknowns manner:unknowns? object:designs w:0+| w:5 w:able w:able+to w:actual+docume
      w:agree w:algo w:ask w:auth w:base w:be+able w:betwee w:biblio+de w:call+in w:cart+| w:collea
      w:commit w:compla w:conseg w:correc w:de+base w:define+requis w:descob w:desenh+arquit
      w:docume+| w:doe+it w:doing w:ejecut w:eleven w:empty w:entien w:entien+| w:entry w:entry+|
      w:essa w:every+module w:export+featur w:first+| w:flow w:for+search w:forma w:fuera w:fuera+|
      w:goe w:grey w:handle w:how+would w:in+editor w:invoic w:it+has w:keep w:layer w:librar
      w:link+sent w:log+| w:mean w:mes w:migrat+from w:modulo+| w:nos w:one+databa w:opinio+|
      w:own+| w:page+are w:pantal+de w:parser w:people w:plan+for w:prd w:pricin w:primei w:primer
      w:primer+| w:promis w:propoe+arquit w:qual+biblio w:quebra w:queda w:recome w:recome+|
      w:relato+| w:se+entien w:sent+to w:sistem+| w:six w:spell w:state w:sugges w:that+it w:them+|
      w:three w:to+offer w:touche w:transa w:transl w:vite w:vite+| w:weekly+| w:well w:what+happen
      w:where w:which+is w:worst w:|+client w:|+correc w:|+nothin w:|+sessio w:|+si w:|+transf
      w:|+turn w:|+when w:|+where
  - weight: -0.03
    features: >
      field:accessibility? field:databases? w:alguma w:anyone w:anythi w:arquit+de w:arquit+| w:both
      w:build+| w:cada w:cart w:close+it w:comuni w:da w:de w:de+negoci w:desenh w:design+our
      w:differ w:draft w:e+melhor w:erro w:existe w:expens+| w:failed w:featur+| w:fila w:for+new
      w:for+order w:gente w:in+client w:includ w:instal w:known w:ledger w:lettin w:librar+| w:link
      w:model+for w:most w:my+note w:negoci w:notifi+| w:option w:pela w:please w:precis w:procur
      w:push w:quem+tem w:really+need w:regra w:regra+de w:respon+| w:run+as w:statu w:take
      w:thi+app w:to+take w:we+should w:we+ve w:what+people w:word w:work+out w:writte w:wrong
      w:you+d w:|+cache w:|+code w:|+desenh w:|+for w:|+precis w:|+regist w:|+scope
  - weight: -0.04
    features: >
      act:alter>term act:ask>decisions field:dependencies? w:abused w:abused+| w:acros w:are
      w:at+thi w:com w:commen+| w:common w:correo w:could+go w:custom+| w:docume+it w:editor+| w:en
      w:event w:expens w:filter w:fluxo w:for+api w:from w:genera w:has+to w:in+guide w:item w:label
      w:layout w:layout+for w:me w:modela w:module w:moving w:na+api w:nessa w:not+do w:ordena
      w:organi w:our+depend w:pago w:pasar w:put w:que+se w:quem w:read w:relato w:remind w:requir
      w:rewrit w:roadma w:securi w:see w:sharin w:so+we w:solo+quiero w:someth w:spec w:step+|
      w:stop w:strate w:term w:term+| w:text+in w:thi+| w:throug+it w:tracki w:usabil+| w:valida
      w:value+| w:view+for w:view+| w:we+build w:what+can w:who+has w:|+actual w:|+improv w:|+one
      w:|+plan w:|+pull w:|+qual w:|+summar w:|+test w:|+three
  - weight: -0.05
    features: >
      field:localisation w:4 w:abando w:actual w:anythi+in w:binary w:bun w:can+be w:comput w:dashbo
      w:de+pantal w:depend w:diz+que w:docume w:escrev w:know w:lay+out w:left w:log w:me+where
      w:menu+| w:metric w:more w:name w:of+api w:our+packag w:podria w:printe w:que+fica w:requis+|
      w:say w:survey w:ten w:that w:there+anythi w:ticket w:to w:up w:vulner+| w:where+would w:who
      w:|+audit w:|+close w:|+quebra w:|+record w:|+so
  - weight: -0.06
    features: >
      act:make>requirements field:product_planning+ manner:later manner:later? w:api w:config w:das
      w:done w:expres w:for+offlin w:grown w:i+need w:i+only w:invest+| w:it+goe w:month w:nos+|
      w:offer w:on+| w:only+want w:other w:overni w:overni+| w:para+nos w:parser+| w:partne w:pedido
      w:promis+| w:pull w:reposi w:romper w:second+| w:slot w:tester w:transf w:unit w:unit+test
      w:use+| w:what+would w:what+you w:would+| w:|+con w:|+invest w:|+tiene
  - weight: -0.07
    features: >
      field:accessibility object:checks w:app+| w:avalia w:closed w:count w:de+inicio w:devolu
      w:estado w:for+error w:fortun w:inicio+| w:into w:missin w:pesqui w:propoe w:regist w:sectio
      w:seguro w:size w:sort w:source w:test+| w:there+any w:want+to w:way+to w:|+avalia w:|+e
      w:|+escrev w:|+guarda w:|+necesi w:|+propoe w:|+set w:|+sort w:|+tem
  - weight: -0.08
    features: >
      act:examine>requirements act:settle>decisions field:testing+ w:alguna w:answer+| w:are+we
      w:before+we w:can+they w:checko+| w:close w:editor w:except w:forty w:go w:hay+| w:how+we
      w:modulo+de w:open+source w:people+see w:portal w:reason+| w:set w:side w:talk w:talk+to
      w:thi+featur w:volunt w:wordin w:worksp w:worksp+| w:write+adr w:write+requir w:|+get
      w:|+includ w:|+rewrit
  - weight: -0.09
    features: >
      w:archit+| w:as+altern w:click w:code w:dame w:de+pago w:estoqu w:finish w:haz w:help
      w:link+in w:organi+| w:pagina+de w:pago+| w:pdf w:people+will w:pick w:reposi+| w:see+first
      w:shape w:thing w:to+servic w:value w:we+use w:what+could w:will+be w:|+dame w:|+estoqu
      w:|+haz w:|+or w:|+sugges
  - weight: -0.1
    features: >
      w:add+test w:atra w:behind w:broken w:como+voce w:conseq w:conseq+| w:cost w:de+sistem
      w:decide w:docstr w:feel w:in+doc w:is+that w:it+take w:look w:metric+for w:modulo w:my
      w:nosso w:plano w:plano+de w:sendin w:seven w:to+add w:to+log w:trocar w:work w:would+it
  - weight: -0.11
    features: >
      act:compare>term manner:vague+ w:all w:amigo w:busine+rule w:como w:es w:hacemo w:month+|
      w:of+our w:passar w:passar+por w:pena w:second w:smalle w:storie+| w:thi+one w:usuari w:way+we
      w:why+| w:|+docume w:|+think
  - weight: -0.12
    features: >
      act:examine>designs field:cloud_costs? field:observability? object:documents w:before w:damage
      w:descar w:especi w:event+| w:guide+| w:is+single w:nossa w:quai w:them+in w:us w:vulner
      w:where+should w:|+es w:|+put w:|+quai
  - weight: -0.13
    features: >
      field:user_interfaces? w:banco w:be+used w:diz w:forum w:in+our w:now w:qual w:s+wrong
      w:succes w:will w:wrong+with w:|+diz w:|+ordena w:|+solo
  - weight: -0.14
    features: >
      act:compare>other w:1+0 w:arquit w:de+verdad w:define w:doc w:escrit w:long w:open
      w:pdf+librar w:please+| w:put+them w:reques+from w:three+differ w:to+know w:use+thi w:verdad
      w:what+our w:with+cost w:|+check w:|+define w:|+pesqui
  - weight: -0.15
    features: >
      w:add+missin w:be w:behave w:differ+thing w:e w:help+me w:me+what w:of+scope w:per w:really
      w:saca w:test w:|+saca
  - weight: -0.16
    features: >
      act:alter>documents act:compare field:mobile w:bad w:donde w:escopo+da w:for+notifi w:lodash
      w:only+| w:ordena+por w:pickin w:servid w:should w:should+pickin w:so w:they w:voce w:was
      w:we+ll w:which w:would+we
  - weight: -0.17
    features: >
      field:documentation? w:access w:coding w:con+sus w:covera w:del w:gasto w:movil w:movil+|
      w:react w:spec+for w:svelte w:up+on w:usuari+| w:write+spec w:|+de w:|+help
  - weight: -0.18
    features: >
      field:analytics field:analytics? w:4+| w:are+our w:histor w:idea+| w:mas w:necesi w:pedido+|
      w:perdem w:si w:we+can w:|+do w:|+review
  - weight: -0.19
    features: >
      w:as+opcoe w:check+whethe w:do+they w:functi+| w:need+to w:now+| w:opcoe w:should+we w:single
      w:usar w:view w:wrong+|
  - weight: -0.2
    features: >
      w:make+it w:separa w:storie w:|+decide w:|+look
  - weight: -0.21
    features: >
      act:ask>requirements act:examine>other w:adr w:faz w:for+us w:on+how w:para w:proble+|
      w:|+read
  - weight: -0.22
    features: >
      w:propon w:they+see w:whethe w:with+way w:|+propon
  - weight: -0.23
    features: >
      w:happen+when w:if+they w:lo+que w:thing+| w:|+say
  - weight: -0.24
    features: >
      w:archit w:escopo w:lo w:readme w:wareho
  - weight: -0.25
    features: >
      field:documentation w:around w:requir+for w:we+have
  - weight: -0.26
    features: >
      act:settle act:write>decisions manner:wish manner:wish? w:approv w:doc+| w:risky w:us+|
  - weight: -0.27
    features: >
      w:em w:go+| w:improv w:invest w:mai w:sus
  - weight: -0.28
    features: >
      w:how w:our w:|+como
  - weight: -0.29
    features: >
      w:api+| w:did w:for+thi w:region w:test+for w:|+list
  - weight: -0.3
    features: >
      w:client w:way
  - weight: -0.31
    features: >
      w:finish+| w:histor+de w:proble w:|+other w:|+who
  - weight: -0.32
    features: >
      field:dependencies field:testing field:testing? w:busine w:de+usuari w:i+ll w:pro w:pro+|
      w:try w:want
  - weight: -0.33
    features: >
      field:system_structure field:system_structure? field:user_interfaces w:|+faz
  - weight: -0.34
    features: >
      act:mend w:decide+| w:region+| w:|+can w:|+fix
  - weight: -0.35
    features: >
      act:make>checks w:bus w:deve+ficar w:ficar w:fix w:write+user w:|+que
  - weight: -0.36
    features: >
      w:client+| w:coding+| w:item+| w:usabil
  - weight: -0.37
    features: >
      w:compar w:these w:|+are
  - weight: -0.38
    features: >
      act:settle>other
  - weight: -0.4
    features: >
      act:devise w:audito w:audito+de w:dashbo+| w:flow+for w:lancam
  - weight: -0.41
    features: >
      w:readme+| w:what+are w:|+compar
  - weight: -0.42
    features: >
      w:claro w:claro+| w:threat w:threat+model w:to+| w:|+threat
  - weight: -0.43
    features: >
      act:examine w:|+lo
  - weight: -0.44
    features: >
      w:what+|
  - weight: -0.45
    features: >
      w:is+it w:who+can
  - weight: -0.46
    features: >
      w:calend w:revisa w:|+revisa
  - weight: -0.47
    features: >
      act:devise>decisions
  - weight: -0.48
    features: >
      w:how+much w:i w:much
  - weight: -0.49
    features: >
      w:guarda w:model w:propos w:say+which w:|+propos
  - weight: -0.5
    features: >
      w:del+modulo w:opinio w:precis+de w:ten+second w:would+you
  - weight: -0.51
    features: >
      act:ask>designs w:do+we w:|+doe
  - weight: -0.52
    features: >
      w:better
  - weight: -0.53
    features: >
      w:amenaz w:told w:what
  - weight: -0.54
    features: >
      act:alter>requirements w:enough w:for+our
  - weight: -0.55
    features: >
      w:requis
  - weight: -0.56
    features: >
      manner:opinion manner:opinion? w:matter w:matter+| w:we
  - weight: -0.59
    features: >
      act:make
  - weight: -0.61
    features: >
      w:or
  - weight: -0.62
    features: >
      w:ll+do
  - weight: -0.63
    features: >
      last:write w:other+is
  - weight: -0.68
    features: >
      w:plan w:|+com w:|+design
  - weight: -0.69
    features: >
      w:entre w:give+me w:how+should
  - weight: -0.72
    features: >
      act:mend>documents w:sentid
  - weight: -0.74
    features: >
      w:review+of
  - weight: -0.75
    features: >
      act:ask
  - weight: -0.76
    features: >
      w:audit+| w:ll
  - weight: -0.77
    features: >
      act:devise>designs w:altern+to w:deve w:read+up
  - weight: -0.78
    features: >
      w:what+should
  - weight: -0.79
    features: >
      w:altern
  - weight: -0.8
    features: >
      w:pide w:|+wirefr
  - weight: -0.81
    features: >
      w:|+before
  - weight: -0.82
    features: >
      w:audit
  - weight: -0.85
    features: >
      w:for
  - weight: -0.86
    features: >
      w:|+i
  - weight: -0.88
    features: >
      w:|+is
  - weight: -0.9
    features: >
      w:design
  - weight: -0.94
    features: >
      object:decisions
  - weight: -0.98
    features: >
      field:security field:security? w:would
  - weight: -1.0
    features: >
      w:idea
  - weight: -1.02
    features: >
      w:|+would
  - weight: -1.04
    features: >
      w:review
  - weight: -1.06
    features: >
      w:decisi w:ou
  - weight: -1.08
    features: >
      w:|+here
  - weight: -1.09
    features: >
      w:|+how
  - weight: -1.12
    features: >
      w:|+should
  - weight: -1.14
    features: >
      w:este w:featur
  - weight: -1.15
    features: >
      w:vs
  - weight: -1.16
    features: >
      w:here w:onboar
  - weight: -1.19
    features: >
      w:could
  - weight: -1.23
    features: >
      last:examine w:wirefr w:|+tell
  - weight: -1.25
    features: >
      w:that+into
  - weight: -1.27
    features: >
      object:requirements
  - weight: -1.41
    features: >
      w:when+it
  - weight: -1.55
    features: >
      field:product_planning field:product_planning?
  - weight: -1.58
    features: >
      last:settle
  - weight: -1.59
    features: >
      last:devise
  - weight: -1.91
    features: >
      last:compare
  - weight: -3.06
    features: >
      mood:question
