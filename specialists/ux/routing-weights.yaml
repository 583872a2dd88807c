# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.28
bands:
  - weight: 2.64
    features: >
      field:accessibility
  - weight: 2.61
    features: >
      field:accessibility?
  - weight: 2.08
    features: >
      w:area
  - weight: 2.04
    features: >
      w:screen+|
  - weight: 1.87
    features: >
      w:pantal
  - weight: 1.78
    features: >
      w:settin+page
  - weight: 1.73
    features: >
      w:people
  - weight: 1.47
    features: >
      w:entien
  - weight: 1.46
    features: >
      term:people_struggling+ w:select w:|+new
  - weight: 1.42
    features: >
      w:inbox
  - weight: 1.4
    features: >
      term:screens_and_controls? w:|+offer
  - weight: 1.39
    features: >
      w:pickin w:where
  - weight: 1.38
    features: >
      w:saved+|
  - weight: 1.36
    features: >
      w:|+pessoa
  - weight: 1.33
    features: >
      w:dispos
  - weight: 1.31
    features: >
      w:latera
  - weight: 1.3
    features: >
      w:primei w:step
  - weight: 1.29
    features: >
      w:pane+| w:presen
  - weight: 1.26
    features: >
      w:hambur
  - weight: 1.25
    features: >
      term:flows_and_states?
  - weight: 1.24
    features: >
      w:step+|
  - weight: 1.23
    features: >
      term:people_struggling? w:elegir
  - weight: 1.22
    features: >
      w:what+goe
  - weight: 1.17
    features: >
      w:cadast w:paso w:refaz w:|+build w:|+refaz
  - weight: 1.16
    features: >
      term:screens_and_controls+
  - weight: 1.12
    features: >
      w:helpfu w:palett w:wirefr
  - weight: 1.11
    features: >
      w:page+to w:ver
  - weight: 1.08
    features: >
      w:view
  - weight: 1.07
    features: >
      w:sound w:tour
  - weight: 1.06
    features: >
      w:flow+| w:shaky w:shaky+hand w:ten+second w:three+plan
  - weight: 1.05
    features: >
      term:people_struggling
  - weight: 1.04
    features: >
      w:error
  - weight: 1.03
    features: >
      act:devise>designs w:indica
  - weight: 1.02
    features: >
      act:devise w:kitche w:naviga w:paso+de w:screen+for w:show+people
  - weight: 1.01
    features: >
      object:designs w:walk
  - weight: 1.0
    features: >
      field:user_interfaces
  - weight: 0.99
    features: >
      w:|+show
  - weight: 0.98
    features: >
      w:way
  - weight: 0.96
    features: >
      w:feel w:se+entien w:settin
  - weight: 0.95
    features: >
      w:modo w:|+wirefr
  - weight: 0.94
    features: >
      w:human w:why
  - weight: 0.92
    features: >
      w:usabil
  - weight: 0.91
    features: >
      w:up+to
  - weight: 0.9
    features: >
      w:field w:pane
  - weight: 0.89
    features: >
      w:statu+is
  - weight: 0.88
    features: >
      w:aa w:notifi+centre w:propon w:screen w:|+focu w:|+propon
  - weight: 0.87
    features: >
      w:bottom w:look w:user+do
  - weight: 0.86
    features: >
      act:devise>term w:dispos+| w:editor w:seven
  - weight: 0.85
    features: >
      w:sugere
  - weight: 0.84
    features: >
      w:list+| w:|+confir
  - weight: 0.83
    features: >
      w:colour w:en+movil w:first+launch w:pick
  - weight: 0.82
    features: >
      terms:1 w:critiq w:first w:label w:mode+for w:unders w:|+critiq
  - weight: 0.81
    features: >
      w:botone w:parada w:parada+| w:se w:|+area w:|+rework
  - weight: 0.8
    features: >
      w:arrow w:confus w:could+use w:drawer w:floris w:floris+| w:focu w:horari
  - weight: 0.79
    features: >
      w:modern w:right+there w:writin w:|+melhor w:|+modern w:|+ship w:|+site w:|+statu
  - weight: 0.78
    features: >
      w:kid
  - weight: 0.77
    features: >
      term:what_it_says terms:2 w:button+| w:pagina+inicia w:sheet w:texto
  - weight: 0.76
    features: >
      w:bar+| w:get+one w:kitche+| w:to+show w:you+with w:|+rebuil
  - weight: 0.75
    features: >
      w:blank w:build w:cleare w:on+phone w:why+do
  - weight: 0.74
    features: >
      w:access w:date+with w:de+tela w:i+can
  - weight: 0.73
    features: >
      w:board w:constr+| w:nada w:need+screen w:visor w:visor+de
  - weight: 0.72
    features: >
      w:manage w:way+to w:|+give
  - weight: 0.71
    features: >
      w:|+with
  - weight: 0.7
    features: >
      w:builde w:in+app w:in+wiki w:look+on w:to+pick
  - weight: 0.69
    features: >
      w:by+side w:comman+palett w:dead+end w:painel w:side+by w:tap w:|+criar w:|+shoppe
  - weight: 0.68
    features: >
      w:asiste w:carrin w:choose w:contro+| w:first+timer w:might w:on+top w:should+someon w:show
      w:|+menu
  - weight: 0.67
    features: >
      w:centre+| w:leave+| w:pessoa w:purcha w:redesi w:throug+| w:|+redesi
  - weight: 0.66
    features: >
      w:constr w:jargon w:ningue w:pela+primei w:primei+vez w:somewh+to w:|+user
  - weight: 0.65
    features: >
      w:build+me w:centre w:onde w:people+think w:sound+like w:three w:whole+page
  - weight: 0.64
    features: >
      longer:20 w:barra+latera w:better w:cambia+| w:com w:para w:phone+| w:sketch w:|+at w:|+improv
      w:|+sketch
  - weight: 0.63
    features: >
      w:clear w:contro+so w:form w:need w:out+| w:panel+| w:reorde w:self+servic w:|+como
  - weight: 0.62
    features: >
      w:anyone w:arabic w:grown w:tela
  - weight: 0.61
    features: >
      w:before+any w:layout+for w:teache w:timer+| w:|+code w:|+take
  - weight: 0.6
    features: >
      w:blind w:can+use w:consen w:frozen w:thi+week w:way+| w:you+expect
  - weight: 0.59
    features: >
      w:arrast w:for+ten w:overvi w:remode w:sao w:switch w:they+re w:|+diagno
  - weight: 0.58
    features: >
      w:cancel w:form+is w:hide+| w:mailbo w:people+will w:|+idea w:|+nadie
  - weight: 0.57
    features: >
      w:discov+| w:header w:saved w:search+result w:ter w:|+reorde
  - weight: 0.56
    features: >
      w:add+some w:person w:rehaz w:rota w:side w:|+rehaz
  - weight: 0.55
    features: >
      act:make>term term:screens_and_controls w:agenda w:bottom+bar w:diagno+| w:ela w:for+cancel
      w:get+around w:kanban w:rework+that w:run+tour
  - weight: 0.54
    features: >
      w:appoin+| w:bell w:big w:com+mao w:improv w:is+misera w:misera w:page+is w:print+| w:renami
      w:so+i w:statu w:tela+de w:tick
  - weight: 0.53
    features: >
      w:add+side w:co w:dessa w:draggi w:green+dot w:home+tab w:in+inbox w:large w:plan+compar
      w:reshap w:split+bill w:to+first w:|+cria w:|+reshap
  - weight: 0.52
    features: >
      act:ask>term w:add+page w:catego+| w:facil w:from+there w:invite w:mouse w:our+cli w:pizza+|
      w:rebuil w:to+log w:tui w:user+keep w:|+com w:|+opinio
  - weight: 0.51
    features: >
      w:caminh+| w:dark+theme w:ecra w:for+managi w:help w:i+want w:managi w:many w:page+where
      w:tipo+de w:with w:year+old w:|+kid
  - weight: 0.5
    features: >
      w:campo w:conclu w:cria w:dialog w:glance w:just+say w:keyboa+| w:montar w:pedir+cita
      w:people+what w:seeing w:sensib w:tell+people
  - weight: 0.49
    features: >
      w:detail w:dime+que w:famili w:hand w:mock+up w:oculta+| w:on+here w:order+| w:precio+|
      w:progre w:redise w:revisi w:reword w:screen+that w:vista w:|+eu w:|+redise w:|+reword
      w:|+walk
  - weight: 0.48
    features: >
      field:user_interfaces? w:call+it w:counci w:editor+| w:gente w:haz w:imagin w:little w:overla
      w:reserv+en w:sectio w:stand+out w:stored w:|+haz w:|+imagin
  - weight: 0.47
    features: >
      w:achiev+| w:claro w:coisa w:faz+| w:review+of w:switch+user w:tab w:take+seven w:test+button
      w:tv w:|+custom
  - weight: 0.46
    features: >
      w:card+| w:cursor w:de+lista w:decide+what w:filtro w:how+should w:i+ll w:is+just w:it+down
      w:let+me w:let+them w:mush w:nobody w:panel w:reader w:tab+or w:to+match w:to+mush w:unders+|
      w:|+gente w:|+live w:|+nobody w:|+slider
  - weight: 0.45
    features: >
      mood:question term:how_it_looks w:cookin w:facil+de w:hand+| w:lado w:movil w:nadie w:oculta
      w:ok+| w:que+cambia w:ring w:shoppe w:show+one w:step+at w:tell+what w:to+do w:|+let w:|+would
  - weight: 0.44
    features: >
      w:7 w:add w:cadast+| w:discov w:empty w:listin w:palett+for w:reserv+| w:stand w:start+|
      w:transi w:tv+| w:versio+of w:view+of
  - weight: 0.43
    features: >
      w:acabam w:beside w:donde+se w:draggi+them w:en+campo w:escolh w:galler w:invali w:pantal+de
      w:para+invita w:parece w:regrou w:slot w:tell w:we+show w:you w:|+acabam w:|+onde w:|+regrou
      w:|+though w:|+turn
  - weight: 0.42
    features: >
      act:examine>other term:how_it_looks+ w:boceto w:calend w:de+horari w:first+run w:hide w:instea
      w:mode w:people+with w:shown w:storef w:|+why
  - weight: 0.41
    features: >
      term:what_it_says? w:al+listad w:cartao+salvo w:cuatro w:pizza w:raton w:short w:so+people
      w:that+| w:there+| w:|+dime w:|+guest w:|+tool
  - weight: 0.4
    features: >
      w:arabic+reader w:caminh w:carpet+| w:cinco w:de+usar w:door+code w:drag w:give w:hint
      w:imposs w:like w:need+new w:rethin w:salvo+| w:see w:showin w:togeth w:weekly w:when+search
      w:|+rethin
  - weight: 0.39
    features: >
      w:apart+from w:ask w:at+my w:at+time w:check+in w:de+novo w:make w:on+order w:parall w:pedir
      w:precio w:propos w:rehaz+pantal w:say+no w:ux w:view+for w:|+suppor
  - weight: 0.38
    features: >
      w:200+zoom w:at+200 w:browsi w:collec+| w:conect w:confir w:dalton w:demai w:dog w:dos+campo
      w:editar+| w:for+shaky w:k w:land+on w:mask w:novo+| w:pantal+para w:sense w:slider w:timer
      w:word w:|+guia w:|+mask w:|+recorr
  - weight: 0.37
    features: >
      w:bar w:build+that w:choose+| w:club w:cockpi w:cockpi+| w:folk w:hambur+for w:idea w:invali+|
      w:is+| w:it+take w:land w:mao w:marca w:mislea w:reword+them w:s+mislea w:tap+to w:tela+|
      w:trip w:what+s w:year+in w:|+green w:|+no w:|+parent w:|+task
  - weight: 0.36
    features: >
      w:achiev w:at+table w:bill+at w:compar+two w:diner w:diner+split w:each+paying w:estari
      w:hesita w:let+diner w:lista w:match w:own+phone w:pra w:side+| w:start w:twelve+column w:usar
      w:view+where w:what+to w:|+desenh
  - weight: 0.35
    features: >
      w:alcanc+| w:app+feel w:borra w:cita w:contro w:en+calend w:grocer w:have+eleven w:horari+|
      w:inicia w:meno w:mouse+| w:parent w:qualqu+coisa w:quick w:reserv w:solo w:sync w:te
      w:we+alread w:withou+mouse w:|+after w:|+bring w:|+sin
  - weight: 0.34
    features: >
      last:make w:anade w:build+them w:could+blind w:desenh+| w:easier w:feel+like w:filter w:llegad
      w:llegad+| w:loadin+| w:monta w:not+trust w:only+keyboa w:opinio w:opinio+on w:proble+|
      w:que+se w:recien w:recien+llegad w:result w:status w:they+have w:tour+| w:treino w:when+they
      w:zoom w:|+anade w:|+monta w:|+querem w:|+shop
  - weight: 0.33
    features: >
      w:apart w:builde+| w:can+jump w:confun w:convid w:do+editor w:end+| w:entien+mejor w:for
      w:for+podcas w:in+way w:is+pale w:jump+anywhe w:mapa w:melhor w:mi+app w:movil+| w:our+error
      w:pale w:pale+grey w:perceb w:photog w:porque w:profil w:readab+for w:side+compar w:somewh
      w:that+doe w:they w:though+they w:timeli w:toggle w:who+s w:year
  - weight: 0.32
    features: >
      w:al w:alread w:bien w:book w:by+red w:code+it w:data+| w:deep w:donde w:entre w:five
      w:five+sectio w:flippi w:for+five w:from+acros w:from+their w:happen w:import+into w:journe
      w:losing w:manage+| w:morado w:or+hambur w:progre+| w:shown+only w:tabela+de w:task
      w:them+togeth w:tipo w:today+s w:up w:wall w:where+you w:with+what w:wizard+for w:|+redo
      w:|+unread
  - weight: 0.31
    features: >
      w:ajuste w:alcanc w:birthd w:dark w:de+produc w:desenh w:expect w:far w:find+nothin w:findin
      w:fit w:gettin+starte w:goe+in w:it+is w:mandar w:music w:no+hay w:no+sabe w:nota+del
      w:page+with w:playwr+| w:podcas+| w:printa w:read+| w:stare w:too w:town w:whole w:|+collec
  - weight: 0.3
    features: >
      act:mend>designs longer:12 w:compar w:criar w:dime w:discon+| w:draft w:editar w:editor+for
      w:empeza+| w:empty+list w:everyo+s w:find+export w:for+same w:for+teache w:histor w:jump w:lay
      w:mesa w:my+wall w:new w:nobody+find w:or+do w:page w:page+in w:player+| w:quien w:remove+|
      w:same+thing w:shop+owner w:someon+with w:someth+to w:their+first w:them+in w:those w:to+live
      w:top+| w:you+group w:|+constr w:|+lay w:|+visito
  - weight: 0.29
    features: >
      w:aplica+| w:arrast+| w:care w:comple+| w:de+agenda w:define w:demasi w:descon+| w:enviar
      w:escape w:evalua w:for+curren w:good+| w:icon+mean w:musica+| w:my+downlo w:node w:not+see
      w:player w:querem w:recipe+| w:red w:thumb w:tocar w:too+much w:usabil+do w:vez w:where+it
      w:|+first w:|+me
  - weight: 0.28
    features: >
      w:aconte w:cart w:como+| w:forma+de w:game+s w:instea+of w:is+not w:jeito w:landin
      w:landin+page w:make+sense w:para+mostra w:pot w:projec w:quicke w:quiosq w:redise+| w:reveal
      w:sabe w:someth w:stay+| w:take+it w:to+read w:what+might w:|+vamo
  - weight: 0.27
    features: >
      w:ad w:ajusta+| w:cartao w:coming+back w:consol+| w:countr+| w:dale w:each+module w:filter+|
      w:get+back w:indice w:intent w:kanban+board w:key+for w:listad w:listad+de w:me+timeli
      w:myself w:ordem w:order w:packet w:pone w:print w:site w:sort+that w:spot w:timeli+to
      w:to+book w:to+scrub w:to+start w:to+you w:toca w:what+should w:|+acros w:|+are w:|+as
      w:|+button w:|+dale w:|+escolh w:|+from w:|+implem w:|+ningue w:|+propos w:|+quiero w:|+talk
  - weight: 0.26
    features: >
      act:compare>designs act:devise>findings act:make>documents manner:wish manner:wish? w:around+|
      w:betwee w:como+se w:dialog+| w:diario w:elija w:elija+que w:featur+| w:five+second
      w:folder+that w:idea+only w:idea+| w:into+step w:module+s w:non w:numa w:or+just w:precis+de
      w:room+| w:schedu w:second+| w:securi+tab w:simpli w:some w:some+sort w:spelli+game w:to+add
      w:top w:tour+for w:trust w:vea w:when+you w:withou w:|+flag w:|+invite w:|+move w:|+quien
      w:|+simpli
  - weight: 0.25
    features: >
      w:are w:consol w:de+curso w:decide w:defini+| w:entend w:filtro+de w:filtro+por w:for+no
      w:for+second w:inbox+| w:metron w:ningue+acha w:novo w:on+anothe w:one+of w:pagar w:pantal+|
      w:people+see w:plan w:por+que w:raw w:revoga w:rewrit+them w:social+| w:table+of w:that+walk
      w:their+defaul w:them+so w:trocar w:visito w:voiceo w:want+to w:|+arrow w:|+editor w:|+everyt
      w:|+projec
  - weight: 0.24
    features: >
      w:abre+app w:add+them w:alert w:ante+de w:app+pela w:around w:as+first w:change+how w:clicka
      w:d w:discon w:down w:flujo w:fotogr w:fotogr+| w:get w:guest w:guided w:help+people w:househ
      w:i+have w:launch w:letra w:move w:myself+| w:na+pagina w:only+by w:person+s w:plain w:podcas
      w:pode+ir w:power+user w:pricin w:querem+que w:recorr w:saving w:search+find w:signed+in
      w:single w:single+page w:take w:time+in w:to+run w:today w:turnin w:voce+organi w:want w:why+|
      w:yes w:yes+| w:|+out w:|+painel w:|+stored w:|+teache w:|+you
  - weight: 0.23
    features: >
      act:make>other w:add+comman w:anywhe w:aponta+proble w:carer w:carer+who w:d+like w:diff+|
      w:fix+it w:flag w:grey w:helpin w:it+again w:librar+| w:natura w:navega w:nota+| w:orient
      w:para+gerar w:passo+para w:paste+one w:phone w:produt+| w:projec+file w:sensib+first w:split
      w:there w:tre w:walk+throug w:we+say w:wiki w:would+be w:your w:|+depend w:|+replac
  - weight: 0.22
    features: >
      term:flows_and_states terms:3 w:confli w:could w:could+not w:countr w:deberi+verse w:descon
      w:desliz w:easier+to w:empty+dashbo w:find w:for+later w:gantt+view w:group+them w:in+place
      w:job w:kick w:let w:lleval w:mum w:my+mum w:navega+| w:on+empty w:one+out w:operat
      w:our+dialog w:our+user w:papel+| w:para+quem w:place w:produc+| w:search w:sem+querer
      w:sensib+| w:somewh+sensib w:theme w:use+them w:verse w:when w:wiki+| w:with+everyt w:workou
      w:|+audio w:|+big w:|+lleval w:|+on
  - weight: 0.21
    features: >
      act:settle>other manner:vague+ w:acros w:algum w:annoyi w:be+able w:corner w:curso w:de+trocar
      w:design+it w:desist w:down+| w:each+has w:ello w:ello+| w:empeza w:error+| w:handle
      w:implem+| w:mai+claro w:me+how w:no+distin w:not+exist w:not+tell w:out+how w:passo w:pensam
      w:permis w:permis+por w:permis+| w:pres w:proble w:puede+hacer w:redo w:reorde+| w:requir
      w:s+right w:second+person w:servid+con w:stream+| w:table w:they+are w:to+kick w:todo+|
      w:track+| w:transa w:usabil+| w:usuari+no w:|+archiv w:|+attend w:|+follow w:|+go w:|+muestr
      w:|+pensam
  - weight: 0.2
    features: >
      act:ask>decisions manner:and_build_it manner:and_build_it? w:anyone+| w:api w:away w:be+nice
      w:carpet w:come+from w:con+permis w:daily+| w:day+| w:de+integr w:depend+do w:device w:extern
      w:failed+| w:get+in w:hazlo w:how+my w:hurt+| w:leg w:leg+| w:make+app w:match+| w:mejor
      w:musica w:not+finish w:one+at w:one+long w:pela w:pressi w:report+builde w:resche w:rework
      w:ruta w:see+each w:so+they w:staff w:starte w:sugges+how w:table+| w:vamo w:versao+|
      w:|+coloca w:|+hazlo w:|+mira
  - weight: 0.19
    features: >
      w:abre w:acros+all w:annoy w:app+de w:area+do w:choosi w:confir+| w:de+inicio w:de+interf
      w:em+vez w:empty+| w:format+| w:gettin w:habit w:here+| w:kiosk w:linear w:make+me w:markdo+|
      w:more+social w:nest w:next w:next+to w:nobody+notice w:pin w:put+in w:recoge w:reescr+mensaj
      w:salvo w:se+puede w:sellin w:servic+return w:should+nest w:show+them w:taking w:theme+|
      w:though w:toast w:usable w:white+page w:would w:would+you w:|+de w:|+patien w:|+quero
  - weight: 0.18
    features: >
      act:alter>other act:examine>term act:settle>term act:write>checks longer:6 w:conta+|
      w:de+markdo w:dia+del w:diario+de w:diff w:enough w:everyt w:fluxo w:for+real w:gerar
      w:get+lost w:grant w:hit w:hueco w:in+it w:in+our w:includ+| w:integr w:ir w:is+so w:it+all
      w:item+| w:les w:lista+vazia w:loadin w:mean+| w:meno+de w:mesmo w:music+player w:nice+|
      w:nobody+can w:one+page w:option+for w:or+right w:our+menu w:path w:postgr+| w:puedan w:retire
      w:see+first w:sem w:show+me w:size+| w:so w:social w:sola+| w:someth+about w:specif w:tab+|
      w:talk+me w:that+all w:two+| w:what+each w:|+aponta w:|+can w:|+cronom w:|+publis w:|+put
      w:|+reader w:|+warn
  - weight: 0.17
    features: >
      act:alter w:all+way w:ante w:approv+| w:ask+| w:blanco+| w:collec w:confus+| w:dalton+|
      w:detail+| w:en+mapa w:enable+| w:esse w:everyb+| w:expose+| w:for+that w:forma w:give+teache
      w:hace w:leitur+| w:matter w:matter+| w:mejora w:mum+could w:on+it w:pasta+por w:pick+|
      w:podcas+player w:produt w:proper w:red+| w:regrou+it w:reorde+playli w:replac w:respon
      w:scrub w:settle+| w:should+open w:sketch+it w:staff+can w:submit+| w:toolba+| w:was
      w:where+are w:withou+losing w:yet w:you+| w:|+ante w:|+con w:|+host w:|+mejora w:|+or w:|+our
      w:|+pueda w:|+work
  - weight: 0.16
    features: >
      last:ask w:able w:able+to w:agent w:around+for w:bem w:chave+de w:conten+| w:custom+ask
      w:defini w:doctor w:easy w:empty+state w:for+good w:for+remapp w:for+right w:for+when w:group
      w:hold+one w:how+i w:identi+| w:in+| w:inicia+| w:just+one w:lado+| w:lay+it w:mark w:me
      w:more+| w:my+hand w:new+owner w:next+| w:nice w:ningun w:para+elegir w:planne w:point+out
      w:proxim w:que+client w:que+entra w:quem w:rather w:rather+than w:rellen w:remapp w:s+|
      w:second w:ship w:should+see w:sideba+| w:space w:space+| w:spelli w:spread+| w:sugges
      w:suppli w:that+follow w:them+into w:thi+| w:to+build w:to+draw w:top+of w:unread w:user
      w:watch w:week w:week+| w:went w:which+part w:white w:who+they w:|+arabic w:|+avalia
      w:|+curren w:|+explai w:|+falta w:|+groupe w:|+make w:|+mis w:|+pick w:|+somewh w:|+sugges
  - weight: 0.15
    features: >
      act:prove>other w:agrega w:antigo+| w:api+key w:applic w:applic+| w:archiv+or w:attend w:bulk
      w:carrin+| w:cold w:cold+| w:commit w:con w:crea w:da+loja w:daily w:define+que w:dele+|
      w:destin w:falta w:gente+no w:grafic w:grid w:histor+tab w:i+give w:implem+it w:integr+|
      w:into+someth w:judge w:judge+whethe w:just+add w:la w:la+| w:langua w:me+honest w:noise
      w:noise+| w:of+our w:open+on w:or+hide w:put+togeth w:que w:quem+abre w:recove w:requir+|
      w:result+is w:right w:runner+want w:sabe+por w:sentid w:should+look w:song w:sqlite w:sqlite+|
      w:their w:till w:transa+| w:tree+| w:u w:wallet w:welcom w:would+look w:yet+| w:|+agrega
      w:|+colour w:|+crea w:|+fix w:|+judge w:|+label w:|+reques w:|+runner w:|+si
  - weight: 0.14
    features: >
      field:localisation? w:1+4 w:algun w:answer+| w:app w:at+thi w:back+in w:back+office w:break+it
      w:coloca w:column+in w:cursor+| w:de+carreg w:de+montag w:delete+for w:doe+not w:donde+dueno
      w:each+team w:em+toda w:error+del w:escolh+de w:expens+| w:failed w:first+time w:follow
      w:found+| w:game w:go+from w:guia+para w:is+off w:keep+asking w:label+| w:layer+| w:like+it
      w:log w:mapa+de w:mayore w:mayore+no w:minha+nota w:mode+that w:montag w:montag+| w:mostra
      w:muda+modelo w:nem w:not+be w:nota w:notice w:obviou w:of+their w:on+small w:owner+|
      w:pantal+donde w:pode w:receip+is w:reward w:screen+from w:scroll w:securi w:sixty
      w:sketch+how w:stretc w:sugges+friend w:sync+| w:tester w:turn w:unlock+| w:warn w:where+to
      w:zoom+para w:|+get w:|+point w:|+scope w:|+sem
  - weight: 0.13
    features: >
      w:about+it w:alone w:alone+| w:amigo w:antigo w:apaga w:area+| w:audiob w:backen w:be+found
      w:board+usable w:breadc w:como+deberi w:compar+table w:comple w:contra w:cron w:dashbo
      w:de+devolu w:de+error w:delete+thing w:delive w:due w:emoji w:front+| w:gasto+| w:glucos
      w:groupe w:groupe+by w:happen+in w:i+d w:in+header w:into+order w:is+printe w:is+shown w:it+so
      w:json+| w:land+in w:leitur w:limite w:link+is w:make+kanban w:mapa+| w:mensaj+de w:mira
      w:month w:mood w:music+| w:nothin+| w:online w:pairin w:para+client w:please+| w:preset
      w:preset+| w:restau+| w:review w:scope w:self w:share+dialog w:should+become w:should+they
      w:someho w:someho+| w:someon+who w:startu+| w:stat w:state+| w:stored+| w:subjec w:subjec+|
      w:throug+it w:throwi w:to+find w:todo w:use+thi w:what+doe w:where+i w:who+lost w:|+cancel
      w:|+delive w:|+each w:|+pause w:|+shared
  - weight: 0.12
    features: >
      object:decisions w:ajusta w:algo+que w:amount+| w:aponta w:asked w:asking+| w:audio w:bottom+|
      w:browse+| w:called w:cost+| w:critiq+it w:dele w:depth w:deveri w:do+formul w:dot+|
      w:downlo+| w:ella w:en w:entry w:escola w:faz w:filter+by w:fit+for w:flask w:flood w:hurt
      w:i+only w:instea+| w:it+feel w:it+sound w:know+what w:left+| w:minha w:mode+| w:my+eye
      w:naviga+| w:new+user w:newcom+get w:no+idea w:non+techni w:nuevo w:numeri w:one+column
      w:only+on w:option w:out+what w:page+so w:partit w:patien w:pedido+| w:people+| w:pictur+|
      w:please w:previe w:previe+| w:que+produt w:re w:reacha w:read+from w:right+| w:sai w:scan
      w:school+| w:search+box w:seu w:side+of w:statem w:stream w:sure w:tabela w:ten w:them
      w:though+it w:three+step w:tip w:toggle+| w:type+| w:veze+| w:with+shared w:|+add w:|+ajusta
      w:|+chart w:|+entreg w:|+muda
  - weight: 0.11
    features: >
      act:alter>term manner:vague manner:vague? w:4+| w:add+second w:algo w:allow+many w:appoin
      w:are+you w:avalia w:both+side w:browse+test w:by+step w:cashie w:caso+limite w:como+funcio
      w:contra+por w:crea+pantal w:custom+| w:de+public w:defaul w:do+someth w:do+| w:donati
      w:during w:editen w:enlace+magico w:enough+to w:eu w:failur w:flujo+de w:for+choosi
      w:format+de w:glove w:glove+| w:goe+| w:grocer+| w:guia w:in+projec w:inicio w:into+proper
      w:into+three w:is+back w:kit w:lay+out w:line+on w:lista+de w:magico w:mistur w:newcom w:no+se
      w:no+topo w:no+| w:number+in w:ok w:only+room w:or+plain w:outgro w:passo+| w:paste w:prefer+|
      w:primar w:proces+de w:propos+how w:propos+| w:pupil w:pupil+| w:quai+dado w:que+faz w:que+|
      w:quiero w:room w:sale+| w:scope+it w:see+| w:sell+| w:should+get w:show+blank w:signed w:sola
      w:step+by w:stoppe w:switch+to w:table+is w:text w:that+panel w:topo w:until w:ve+outgro
      w:waitin w:wear w:wear+glove w:what+will w:where+would w:while w:you+sure w:|+break w:|+cashie
      w:|+cuando w:|+decide w:|+define w:|+driver w:|+loggin w:|+many w:|+merge w:|+necesi
      w:|+signup w:|+solo w:|+sync w:|+tablet w:|+three w:|+wareho
  - weight: 0.1
    features: >
      act:alter>findings w:al+lado w:are+we w:at+glance w:carreg w:change+it w:compos w:con+teclad
      w:cope+| w:cria+tela w:depart w:editin w:else+s w:enable w:encryp+sync w:englis w:entra+|
      w:export+featur w:feedba w:fica w:fix w:friend w:haircu w:handin w:have+no w:impost w:impost+|
      w:in+device w:in+five w:is+full w:it+easy w:kick+one w:layout+| w:lesson w:make+them w:margin
      w:mark+| w:mi w:newsle w:not+work w:one+invoic w:one+or w:one+short w:overha w:own+|
      w:page+for w:parent+should w:partir w:path+to w:paying w:people+need w:primei+versao w:pytest
      w:quero w:realis w:receta w:refaz+tela w:report+back w:s+mark w:save+file w:say+she w:serve
      w:solo+con w:sort+out w:split+| w:startu w:tag+| w:teclad w:teclad+| w:their+signed
      w:them+locall w:they+see w:to+left w:to+say w:tree w:tree+in w:trimme w:twelve w:under w:vazia
      w:versio w:visual w:what+change w:why+doe w:with+someth w:workin w:wrong+way w:zone w:|+empty
      w:|+failed w:|+lab w:|+overha w:|+reorga w:|+tela w:|+today
  - weight: 0.09
    features: >
      act:alter>checks act:devise>other act:mend>documents w:accoun w:amigo+| w:ano+| w:are+not
      w:board+| w:bookin+| w:busca+nao w:can+be w:casa+| w:change+md w:cli w:clicki w:client
      w:contac w:cuenta+| w:de+diez w:delay w:demai+| w:depend w:deploy+| w:design+| w:door w:each
      w:each+role w:en+json w:en+paso w:entra w:entre+amigo w:errata w:eviden+| w:fewer w:fewer+|
      w:finger w:food w:for+shift w:gimnas w:high w:intera w:is+allowe w:it+from w:it+go w:it+one
      w:it+possib w:it+was w:json+file w:least w:list w:list+way w:lobby w:look+like w:mes+|
      w:migran w:more w:motiva w:on+their w:one+handed w:opinio+only w:parent+portal w:passpo
      w:pause w:planni w:playli w:princi w:priori+| w:probar+| w:publis w:recent w:replac+server
      w:report w:se+perde w:seria w:serve+para w:server+sessio w:sessio+with w:she w:small+screen
      w:staff+wear w:state+for w:studen w:to+postgr w:token+acros w:versao w:vez+| w:veze w:vuelta
      w:wareho+staff w:way+of w:what+parent w:with+keyboa w:wizard+| w:wrong w:yml+| w:|+card
      w:|+codigo w:|+config w:|+in w:|+migran w:|+over w:|+restru w:|+seria w:|+short w:|+staff
      w:|+test w:|+voiceo
  - weight: 0.08
    features: >
      act:alter>decisions act:prove act:settle w:2+0 w:200 w:aa+| w:access+| w:add+automa
      w:agenda+em w:are+stored w:ask+first w:avalia+se w:back w:backwa w:backwa+| w:baffli
      w:behalf+| w:can+not w:child w:child+s w:coding+| w:como w:como+voce w:conten w:coveri
      w:custom+say w:de+desfaz w:desenh+fluxo w:desfaz w:do+carrin w:dot w:downlo w:dueno w:easy+to
      w:eleven w:em w:end+in w:enforc w:enforc+it w:enough+for w:es w:especi+| w:excel+| w:featur
      w:fill+in w:glance+| w:go+on w:hotel w:how+other w:huge w:ins w:it+lose w:it+throug w:just
      w:key+| w:leftov w:live+| w:lost w:mis w:motori w:newlin+| w:no w:notice+| w:notifi w:nuevo+|
      w:only+red w:ou w:ought+to w:owner w:para+escolh w:party+author w:passo+passo w:pon w:printe
      w:printe+| w:quanti+| w:que+fica w:que+ningue w:queda w:quem+usa w:quote w:race+| w:real+|
      w:rearra w:right+in w:screen+work w:se+vea w:sense+to w:short+step w:should+pickin w:should+we
      w:so+thing w:solo+diagno w:streak w:stumbl w:stumbl+| w:subcom w:tarjet w:tem w:than w:they+be
      w:they+can w:they+were w:thinki w:to+any w:to+keep w:to+our w:toda+as w:tsx+| w:type w:url+|
      w:use+| w:varian+| w:ven w:vuelve w:wcag w:wcag+aa w:we+need w:well w:were w:what+are
      w:which+are w:word+for w:|+allow w:|+enforc w:|+five w:|+i w:|+modelo w:|+pon w:|+precis
      w:|+record w:|+revoke w:|+screen w:|+select w:|+somebo w:|+sustit
  - weight: 0.07
    features: >
      act:compare>checks act:examine>checks w:affect w:affect+us w:aftern+| w:along w:amount
      w:api+de w:arma w:at+end w:at+first w:baixar w:betwee+page w:bill w:branch+| w:budget w:chave
      w:close+it w:clue w:clue+what w:co+op w:coming w:con+cada w:con+codigo w:could+it w:creati
      w:cubre w:dado w:day w:de+ler w:demo+| w:diagno w:dialog+where w:did w:en+dos w:entera w:esa
      w:escrib+prueba w:every+revisi w:explai w:grafic+de w:grey+| w:handbo w:handed w:handed+|
      w:hittin+wrong w:how+it w:icono+de w:keep+every w:keep+it w:lab w:last+week w:latera+| w:libro
      w:libro+puede w:like+| w:ll w:log+| w:loggin w:mayor w:mirar w:mis+amigo w:moro w:multi
      w:mundo+| w:my+note w:no+clue w:nothin w:nova w:on+one w:on+workin w:one+settin w:op
      w:or+should w:ought w:outra w:para+pedir w:para+que w:people+do w:pista+| w:previe+pane
      w:proces+| w:quai w:queda+fuera w:recrea w:reorga+| w:report+| w:revisi+of w:revoke
      w:revoke+api w:same+behavi w:segfau w:shorte w:sideba w:someon w:sound+| w:sqlalc w:su w:suit
      w:tempor w:that+affect w:that+only w:thermo w:tired w:to w:to+feel w:to+field w:to+my
      w:to+reorde w:unit+test w:user+can w:varian w:visibl w:vista+de w:voce w:we+d w:week+s
      w:with+its w:with+their w:write+user w:|+2 w:|+arma w:|+clicki w:|+encryp w:|+faz w:|+levant
      w:|+link w:|+panel w:|+por w:|+port w:|+regist w:|+segfau w:|+servic
  - weight: 0.06
    features: >
      act:devise>requirements act:examine act:mend act:write>term last:devise object:findings w:43
      w:acces w:act w:after+each w:allow w:are+done w:as+button w:audit+| w:author+| w:basket+|
      w:behalf w:blanco w:bounda+| w:brasil w:brasil+| w:bring+it w:cada+| w:can+drop w:can+read
      w:checkl w:cloud w:cmd w:column w:custom+to w:dado+| w:dbt w:de+espera w:de+tarjet
      w:decide+que w:delete+| w:demo w:develo w:devolu w:dialog+for w:do+not w:docume+| w:e+melhor
      w:each+releas w:en+blanco w:enumer w:expens w:explai+in w:featur+for w:few+short w:find+where
      w:folder+or w:for+api w:four w:gasto w:give+people w:guide+for w:hand+off w:hardco w:have+look
      w:how+far w:in+contri w:integr+test w:into+one w:is w:is+dead w:is+reacha w:it+obviou
      w:it+would w:laptop+is w:lectur w:limit+| w:listin+page w:livre w:loja w:low+| w:me+throug
      w:muda w:name+| w:no+accoun w:no+change w:nothin+is w:npm w:occasi w:only+me w:out+into
      w:over+| w:packag+to w:padrao w:passwo+page w:people+can w:perde w:picker w:possib+| w:prompt
      w:public+| w:race w:real w:redond w:resolv w:restru w:route+| w:s+least w:se+perdem w:seed
      w:sell w:servic+worker w:set+| w:share+one w:should+do w:signup w:size w:some+kind
      w:stay+apart w:stop+| w:testin w:that w:that+say w:thinki+they w:three+differ w:throug+what
      w:to+see w:togeth+| w:transf w:user+guide w:vez+que w:voiceo+read w:vue w:wait w:wav w:we+can
      w:what+happen w:who+see w:with+my w:with+screen w:with+separa w:would+| w:|+count w:|+debug
      w:|+enumer w:|+error w:|+pagina w:|+prepar w:|+rename w:|+same w:|+step w:|+time w:|+upgrad
  - weight: 0.05
    features: >
      act:devise>decisions term:how_it_looks? w:80 w:acces+log w:acha+botao w:alongs w:are+| w:audit
      w:author+header w:aviso w:banco+| w:be+listed w:beginn w:biblio+| w:browse w:cart+| w:catego
      w:certif w:clara w:clara+| w:cli+s w:coding w:contri+how w:conver+existi w:corrig+errata
      w:could+do w:cuenta w:curren w:de+pago w:demues w:demues+que w:descob+que w:diez w:do+client
      w:do+manual w:dos w:eat w:esa+pantal w:espera w:etique+| w:everyo w:eviden w:execut
      w:existi+one w:eye+| w:faz+sentid w:fechar w:feel+on w:fila+de w:flat w:for+my w:for+them
      w:foreve w:foreve+| w:forty+minute w:friend+| w:from+outsid w:from+| w:get+rid w:giant
      w:histor+| w:in+review w:inicio+| w:join w:just+your w:keep+playin w:keep+sellin w:know+where
      w:leak+| w:leitor+de w:listed w:live+previe w:locall w:locall+| w:lockfi w:mail w:meal w:media
      w:member w:modelo w:much w:ningue+sabe w:normal w:num w:nunca w:offlin+mode w:ofx w:on+first
      w:once+| w:opinio+| w:our+instal w:outlin w:padrao+do w:pago+| w:para+ler w:part w:pasare
      w:pasare+de w:people+delete w:playin w:point w:por+mes w:prefer w:propon+como w:prueba+que
      w:que+dato w:que+demues w:quien+puede w:react+| w:receip+to w:redact w:regist+no w:removi
      w:report+page w:resize w:respon+| w:rid w:rid+of w:ruim w:s+me w:save+| w:school w:se+quedan
      w:see+which w:separa+| w:shippe w:shippi w:siempr w:siempr+| w:sign+up w:some+of w:someon+to
      w:storag+layer w:style w:su+propio w:swatch w:text+is w:their+phone w:tidy w:to+new w:to+talk
      w:track w:two+worker w:under+ten w:usable+with w:valor+padrao w:van w:what w:when+we
      w:where+people w:with+swatch w:write+guide w:writte+to w:wrote w:yml w:|+close w:|+descob
      w:|+descri w:|+end w:|+fake w:|+leitor w:|+outlin w:|+profes w:|+redact w:|+removi w:|+requir
      w:|+schedu w:|+split w:|+their w:|+tidy w:|+we
  - weight: 0.04
    features: >
      field:databases+ field:localisation field:system_structure+ manner:later manner:later? w:8
      w:accord w:acopla w:algo+de w:along+with w:anythi+in w:are+writte w:arrow+point w:at+top
      w:avalia+acopla w:aviso+de w:away+| w:baffle w:bank+statem w:banner+is w:behave w:big+step
      w:box+| w:bullet w:by+email w:by+one w:can+follow w:chapte w:chart+has w:check w:clave+de
      w:compos+yml w:comun w:comun+| w:confus+everyo w:contai+| w:ctrl w:de+comuni w:de+etique
      w:de+excel w:de+leer w:de+pantal w:de+redond w:dead w:diagra w:diagra+| w:en+readme w:englis+|
      w:entra+no w:error+messag w:escala w:everyo+| w:extens w:factur+| w:flag+is w:for+free
      w:for+people w:format w:foto+| w:found w:fuera+para w:git w:happen+when w:have+it w:how+long
      w:i+write w:includ+it w:infini+scroll w:invoic+| w:it+do w:it+for w:it+into w:it+with w:it+|
      w:just+tell w:landlo w:level w:limite+| w:locati w:locati+| w:make+sure w:memory+until
      w:mensaj w:minuto+| w:nadie+encuen w:name+is w:nao+pode w:not+return w:now+that w:of+render
      w:on+with w:one+i w:one+set w:openin+second w:otra w:para+isso w:para+movil w:parte+do
      w:paso+para w:paso+paso w:passa+ter w:pasted w:pickle w:planne+| w:pleasa w:prepar w:priori
      w:privad+| w:profes w:propio w:propri+| w:prove+with w:que+ya w:queue w:re+openin
      w:reacha+from w:receip w:rewrit+it w:s+going w:salon w:shape w:show+| w:sleep+timer w:slot+|
      w:someth+that w:speech w:spellc w:spread w:stall+at w:starti w:sure+it w:sustit w:teache+|
      w:tell+which w:termin+output w:them+versio w:they+| w:though+| w:turma w:turma+| w:turned
      w:unlock w:up+halfwa w:up+how w:versio+format w:we+stop w:webhoo+| w:what+people w:what+that
      w:work+out w:would+people w:you+are w:|+accoun w:|+carry w:|+corrig w:|+cuenta w:|+delete
      w:|+docker w:|+hay w:|+inheri w:|+order w:|+permis w:|+phone w:|+plug w:|+prove w:|+query
      w:|+report w:|+sign w:|+sincro w:|+svg w:|+thi w:|+versio w:|+who
  - weight: -0.04
    features: >
      act:ask>findings act:compare>term act:describe>decisions act:examine>documents
      act:settle>decisions field:dependencies+ field:distributed_work+ field:games?
      field:machine_learning field:product_planning+ manner:tiny+ w:140 w:16 w:17 w:1970 w:1970+|
      w:30 w:60 w:80+000 w:abused w:abused+| w:acaba w:add+commen w:add+csv w:adding w:agenci
      w:agente w:alread+| w:altern+to w:am w:ambien+de w:androi+| w:ano w:ante+que w:anybod+who
      w:aos+pouco w:api+para w:app+decide w:app+should w:append w:archit w:are+accept w:are+in
      w:arquit+| w:arquiv+| w:as+1970 w:assess+| w:assume+one w:at+| w:attach+| w:autent w:autoco
      w:averag w:back+end w:backen+| w:behind+one w:belong+in w:bill+double w:binary+| w:block+|
      w:blog w:blurry w:booked+| w:bug+| w:bundle+| w:by+editin w:cambio+de w:cambio+| w:can+open
      w:candid w:carry w:catalo+| w:centra+| w:certo w:changi w:choke w:choke+on w:claim+| w:clase
      w:clean+it w:clone w:clone+| w:cola+de w:colgad w:collab w:com+acesso w:comand+que w:commen+to
      w:como+texto w:con+sus w:confir+it w:conver+| w:convie+para w:corrid+| w:could+be w:count+as
      w:cover w:cree w:cree+| w:criter+de w:criter+| w:cual+| w:cuaren w:cuaren+petici w:curl
      w:curren+throug w:custom+record w:da+conta w:da+fila w:da+pra w:dado+de w:danger w:date+for
      w:date+picker w:de+baja w:de+base w:de+descar w:de+instal w:de+outro w:de+portad w:de+rastre
      w:de+sistem w:deploy+key w:descue+| w:devolv w:differ+card w:digit w:direto w:dni w:do+app
      w:do+arquiv w:do+lancam w:do+meu w:do+modulo w:docume+clone w:drawn w:drive w:each+one w:earn
      w:earn+place w:en+produc w:end+from w:enemie w:entrie w:escrev+passo w:etapa w:etapa+|
      w:even+with w:evento+| w:ever+get w:every+older w:every+table w:ex+funcio w:exactl
      w:existi+archit w:expiry+date w:explic w:export+to w:expres w:fetche w:ficar w:fila+entre
      w:file+when w:firing+on w:first+one w:first+versio w:fish w:fish+comple w:five+star w:float+in
      w:for+guest w:for+public w:force w:forget w:form+into w:free+tier w:from+my w:full+card w:fun
      w:get+drawn w:get+us w:give+it w:grado w:habit+tracke w:have w:have+three w:have+| w:helper+|
      w:hittin+send w:hosted w:http+client w:i+click w:i+signed w:i+use w:idea+into w:import+from
      w:impres+termic w:in+new w:in+proces w:in+search w:in+thi w:indepe+| w:input+| w:instal+|
      w:instan w:into+small w:into+ticket w:ios+| w:iphone w:is+down w:is+on w:is+our w:is+right
      w:it+let w:it+ought w:it+really w:it+stay w:it+work w:iterat w:just+verdic w:kafka w:know+it
      w:lanzam w:launch+| w:left+in w:lib w:linea+del w:link+| w:listen+on w:loan w:log+how
      w:look+blurry w:lookin w:manual+| w:mapbox w:maplib w:maplib+para w:markdo+render w:me+manual
      w:me+whethe w:melhor+no w:memori+no w:mientr w:milest w:millon w:millon+de w:minimo w:mira+que
      w:mis+| w:move+from w:move+over w:move+to w:my+front w:my+machin w:na+pasta w:nan+when
      w:need+printa w:need+tree w:nested+list w:never w:no+downti w:no+way w:nomina w:nosotr w:nossa
      w:nota+fiscal w:now+| w:number+are w:old+one w:old+| w:older+versio w:on+for w:on+raspbe
      w:on+severa w:one+parent w:one+wareho w:open+to w:or+not w:our+intern w:our+markdo w:out+for
      w:out+there w:outro+usuari w:outro+| w:overfl w:para+tre w:parall+| w:parsin w:partid w:pas+|
      w:pasan w:people+sign w:pequen+| w:perfor w:perfor+| w:petici+de w:photo+are w:picked+up
      w:pile+up w:pista w:plano+de w:planti w:plural w:podemo w:por+outro w:porfa w:porfa+| w:pouco
      w:pouco+| w:probar+mano w:proces+memory w:projec+| w:promis w:protec w:provin w:prueba+| w:q
      w:qualqu+pessoa w:que+conseg w:que+es w:que+eu w:que+isso w:que+nao w:que+situac
      w:queda+colgad w:quero+opinia w:rail w:recycl w:redire w:redux+with w:reestr w:refato
      w:refere+page w:refres+| w:refund+| w:regist+their w:relati w:reload w:remind+schedu w:renew
      w:rent w:replac+it w:replac+redux w:replac+| w:report+card w:requis+de w:reset+link
      w:respon+to w:restab w:restar+from w:restar+| w:return w:root+| w:rough w:router w:run+three
      w:s+email w:s+in w:saber w:saida+| w:sair w:say+why w:script+de w:se+passar w:second+one
      w:second+step w:seller+| w:send+code w:servic+para w:set+up w:severa w:severa+| w:sh
      w:share+icon w:share+sheet w:shoppi+list w:should+each w:should+keep w:shuffl w:signat
      w:siguen w:single+number w:situac w:smoke w:so+it w:so+much w:speed w:split+it w:spring
      w:state+acros w:still+get w:still+mainta w:subtit w:swap+shift w:switch+off w:t w:take+minute
      w:telefo+| w:tempo w:term+| w:termic w:test+it w:texto+| w:than+one w:they+differ w:three+week
      w:throug+wall w:throw+when w:ticket+sale w:tienda+| w:tier w:tilde+| w:tile w:till+must
      w:to+anyone w:to+backup w:to+downlo w:to+edit w:to+page w:to+readme w:to+renew w:to+severa
      w:to+stay w:token+is w:train w:turno+| w:typed w:undern w:uns w:up+afterw w:us+| w:user+agent
      w:utc w:va w:valida+| w:vault w:video+with w:vierne+| w:view+as w:vpn w:vs w:want+their
      w:we+let w:we+lose w:we+pay w:websit+| w:week+before w:weird w:what+exist w:when+key
      w:when+player w:when+shop w:whethe w:which+featur w:which+scenar w:who+could w:widget+|
      w:window+path w:wish w:with+depend w:with+differ w:with+empty w:with+exampl w:with+new
      w:with+unit w:workin+| w:would+trip w:yaml+| w:yjs w:you+model w:you+try w:your+email
      w:|+anythi w:|+app w:|+apunta w:|+barcod w:|+catch w:|+checko w:|+clean w:|+clear w:|+conser
      w:|+enemie w:|+eso w:|+essa w:|+explic w:|+find w:|+form w:|+forwar w:|+friend w:|+full
      w:|+help w:|+ignore w:|+integr w:|+issue w:|+lower w:|+memori w:|+mentio w:|+mostra w:|+nada
      w:|+onto w:|+paid w:|+podcas w:|+pupil w:|+quote w:|+re w:|+recomm w:|+reestr w:|+reject
      w:|+rememb w:|+round w:|+sectio w:|+sentry w:|+shuffl w:|+snapsh w:|+someth w:|+spec
      w:|+survey w:|+tag w:|+teste w:|+till w:|+tracki w:|+twilio w:|+typo w:|+webhoo
  - weight: -0.05
    features: >
      act:make act:make>decisions field:embedded_systems+ field:mobile+ field:privacy? w:00+| w:1+|
      w:12+| w:2022 w:2022+| w:4+0 w:40+000 w:500 w:accept+on w:accide w:accide+| w:accoun+is
      w:acesso+| w:acha w:add+median w:ago w:ago+still w:agora w:al+cambia w:al+cerrar w:al+pulsar
      w:algo+| w:alguna w:answer w:aparte+| w:aplica w:approv+their w:apunta w:archit+| w:arquit+de
      w:arrive+| w:as+foto w:assess w:async+| w:at+our w:atribu w:authen w:autome w:ayudam
      w:back+after w:backfi w:backlo w:baja w:bat w:bateri w:before w:bienve w:botao+de w:both+use
      w:bounda w:bus+| w:busine+rule w:button+is w:by+accide w:by+changi w:by+going w:by+| w:call+in
      w:can+do w:can+run w:captur w:cero+| w:cerrar w:change+defaul w:chat+| w:check+that w:classe
      w:climb w:clip w:clippy w:clock+| w:cloudf w:cobrar+| w:code+come w:color+in w:comerc+|
      w:comman w:commen+| w:commun+plugin w:compra w:compro+de w:compru w:comum w:confor
      w:confor+suite w:conser+| w:copie w:copie+of w:correo+de w:cortam w:could+one w:coupon w:court
      w:cronom w:cumple w:dame w:dame+lista w:dashbo+| w:de+2 w:de+bienve w:de+cada w:de+conexi
      w:de+grafic w:de+migrac w:de+segura w:deberi w:defect w:deposi w:descom w:descri+how
      w:descri+old w:desenh+arquit w:design+token w:deslig+| w:deve+ficar w:device+| w:do+everyt
      w:do+sistem w:do+what w:do+you w:docstr w:docume+clas w:domain+| w:donde+deberi w:downti
      w:downti+| w:draft+| w:driver w:ecs w:employ w:en+navega w:end+of w:endere w:entiti w:entran
      w:entreg+| w:envio w:enviro+| w:esquem w:estamo+mandan w:estoqu+| w:everyt+we w:fake+clock
      w:fan w:fatura w:fatura+| w:favico+404 w:favour w:ficou w:field+| w:file+that w:find+it
      w:findin+only w:fiscal w:fixtur w:flight+| w:for+all w:for+me w:foto+dos w:from+back
      w:front+door w:fronte w:full+name w:full+text w:gauge w:gem w:get+at w:get+me w:get+to
      w:gitign w:gitign+| w:going+straig w:got+one w:grafan w:guest+can w:half+my w:handwr w:hard
      w:hay w:head+office w:heic w:heic+| w:helped w:hereda w:hereda+| w:hidden+| w:hold+key
      w:how+could w:hypoth w:i+wish w:import+que w:in+backgr w:in+each w:in+locals w:in+schedu
      w:in+spread w:input+would w:intere+| w:into+it w:into+troubl w:ipad w:is+being w:is+empty
      w:is+misspe w:is+out w:issue+| w:it+more w:its+name w:json w:json+column w:june+| w:keep+going
      w:kotlin w:langua+| w:le w:lento w:librer+de w:line+| w:link+de w:link+sent w:log+you w:loop+|
      w:lost+| w:loyalt w:mainte w:map+| w:maquin+| w:marco w:market+where w:meilis w:menu+| w:mete
      w:method w:meu+jogo w:micros+| w:migrar w:minuto w:misspe w:mixpan w:mixpan+| w:money+|
      w:monoli w:motor w:mvp w:necesi+que w:new+tab w:nos+| w:not+asking w:not+do w:not+read
      w:nuestr w:of+its w:of+old w:of+us w:offer+| w:offlin+| w:one+free w:one+s w:only+find
      w:only+have w:only+what w:opcion w:open+in w:ordina w:other+s w:our+deploy w:our+five
      w:our+xml w:oursel w:overwr w:own+expens w:oye w:packag+json w:pacote w:pagina+de w:pague
      w:paid+| w:panda w:para+nos w:paragr+| w:parcei w:parte+| w:passar w:passar+por w:patien+|
      w:pay+for w:payrol w:pequen w:pharma w:picker+for w:picker+| w:pixel+off w:placa w:place+|
      w:plenty+of w:polar w:policy w:policy+| w:por+defect w:port+| w:postin w:primer w:protot
      w:provid+s w:pull+reques w:que+cortam w:que+foi w:que+implic w:random+| w:raspbe w:raspbe+pi
      w:reader+| w:record+| w:redeem w:refuse w:regist w:relato w:repeti w:report+that w:resume
      w:return+| w:revoki w:risky w:robo w:rodar w:role+| w:rompe w:rs+| w:runboo+for w:s+file
      w:s+out w:s+patien w:s+worst w:safe+to w:saida w:sala+| w:say+0 w:say+whethe w:scatte
      w:schema+| w:se+pueda w:se+salta w:segund+| w:sendin w:sent+to w:sessio+timer w:settin+|
      w:shared+core w:ship+| w:should+update w:si+es w:since+upgrad w:skippe w:sleep+| w:slice+|
      w:so+quero w:squash w:ssh w:stay w:stderr w:stderr+| w:stdin+| w:storie+| w:strate w:stripe+|
      w:struct+for w:studio w:suban w:suport w:take+its w:tal w:tal+cual w:tamanh w:teach w:tecnic
      w:ten+year w:termin w:test+de w:test+suite w:teste+| w:than+once w:that+two w:their+accoun
      w:them+for w:them+out w:think+it w:thread+into w:to+back w:to+gitign w:to+ordina w:to+put
      w:to+single w:to+take w:today+| w:todo+sistem w:tomorr+s w:trabaj w:trade w:trimes w:try+|
      w:tunnel w:twilio w:two+mainta w:undefi w:unico w:up+by w:up+| w:util w:van+| w:verdad+|
      w:verdic+| w:vierne w:visita w:vivir+logica w:volunt+need w:vote w:we+ask w:we+have
      w:we+launch w:what+input w:when+someon w:whethe+it w:which+should w:who+type w:window w:worrie
      w:worst w:write+up w:|+adapta w:|+arquiv w:|+ayudam w:|+baixa w:|+bateri w:|+before w:|+blank
      w:|+boton w:|+browse w:|+buscad w:|+change w:|+column w:|+copyri w:|+correc w:|+daemon
      w:|+dame w:|+descue w:|+deskto w:|+deslig w:|+divide w:|+donde w:|+emplea w:|+escrib
      w:|+findin w:|+game w:|+hasta w:|+licenc w:|+lo w:|+mail w:|+mete w:|+mi w:|+mobile w:|+name
      w:|+nightl w:|+otra w:|+passa w:|+passwo w:|+plenty w:|+print w:|+proces w:|+quai w:|+qualqu
      w:|+reopen w:|+revoki w:|+securi w:|+shift w:|+shortl w:|+skip w:|+token w:|+traili w:|+verify
  - weight: -0.06
    features: >
      act:describe>other act:make>findings act:mend>term w:12 w:2+gb w:a w:about+them w:acros+whole
      w:adapta w:adr w:again w:again+| w:aggreg w:ahi w:almace w:also w:analis w:answer+in
      w:ao+mesmo w:api+return w:archiv+| w:are+four w:are+our w:arredo w:arregl w:ask+for
      w:asking+for w:asking+how w:assert+| w:at+all w:at+anothe w:aument w:autori w:back+|
      w:backof+| w:badly w:below w:borrow w:botao w:broke w:build+next w:build+to w:built w:buscad
      w:camera w:can+have w:can+tell w:can+| w:card+number w:cedilh w:cero w:charac+| w:chatbo
      w:check+| w:click+it w:cluste+| w:com+as w:com+mil w:come+up w:comma w:compar+misma w:compil
      w:compro+para w:comput+| w:config+file w:conseg+ler w:contad w:contra+| w:contri+al w:copia
      w:core+| w:creden w:custom+want w:cut+off w:d+love w:date+that w:day+they w:de+ambien
      w:de+client w:de+compar w:de+uso w:deberi+poder w:decide+| w:defaul+| w:dentro w:descri+existi
      w:design+our w:deslig w:devuel w:digest w:distin+| w:do+rodape w:domini w:domini+| w:door+|
      w:draw+line w:dua+pessoa w:else+is w:email+in w:empres w:en+manual w:end+date w:entre+servic
      w:estar w:estima w:estour w:event+table w:ex w:exif w:exist w:explic+en w:fala w:favor
      w:feedba+| w:fix+| w:flight w:fly w:fly+| w:for+flight w:for+four w:for+year w:four+copie
      w:from+one w:funcio+sin w:get+them w:give+up w:glob w:go+with w:goe+to w:going+back w:hacer+|
      w:hand+before w:has+its w:hash+| w:here w:honest w:hoster+need w:how+do w:how+module w:how+to
      w:i+be w:icone w:img w:implem w:in+betwee w:in+issue w:in+order w:ingred+| w:intege w:inteir+|
      w:interf+| w:interv w:into+separa w:is+free w:is+in w:is+left w:is+one w:it+right w:it+up
      w:japane w:javasc w:june w:justif w:keyclo+| w:last+one w:lector+de w:let+us w:lint
      w:longer+exist w:lower+than w:machin+| w:mano+| w:matric w:meno+| w:merge+| w:mesmo+tempo
      w:meta w:metade w:model+for w:module+| w:move+my w:my+doorbe w:my+pi w:na w:nada+de w:nao+e
      w:nearly w:neighb w:no+reason w:nome+do w:not+though w:of+item w:of+loadin w:of+my w:of+them
      w:of+visito w:offer w:on+login w:on+our w:on+using w:one+you w:only+ever w:order+by w:organi+|
      w:orient+| w:our+own w:over+three w:own+copy w:pacien w:pagina w:paid+templa w:palavr
      w:parcel+| w:patch w:perfil w:pixel+lower w:pixel+| w:plu w:plugga w:plugin+in w:point+at
      w:portad w:portug w:pricin+page w:pro+| w:prove+who w:pueda w:puede+alguie w:que+tocar
      w:quem+foi w:quiere w:quita w:read w:read+only w:reconn+| w:refund w:reject w:rememb+me
      w:reopen w:rep w:replie w:replie+| w:reques+for w:requis w:retorn w:retry+failed w:right+now
      w:roto w:rss w:s+on w:s+still w:s+ticket w:sala w:scenar+for w:scheme w:second+opinio w:seguir
      w:segura w:sei w:serie+store w:servic+so w:shift+| w:should+two w:show+it w:slow+| w:small
      w:snap w:solo+dime w:someth+| w:somewh+| w:sortin w:specia w:spill w:src w:stale w:star+rating
      w:stop+that w:straig+into w:street w:string+| w:sube w:subscr+| w:sync+comman w:table+or
      w:teste+do w:that+go w:that+no w:that+part w:thi+on w:thing w:think w:thread+| w:three+copie
      w:throug+by w:throug+them w:tie w:tiempo w:time+serie w:to+anothe w:todavi w:trae
      w:transf+betwee w:troubl+page w:type+in w:us+anythi w:usado+| w:used+| w:vanish+| w:variab+|
      w:variav+de w:vazia+| w:vet w:want+my w:way+round w:we+build w:we+call w:we+get w:we+only
      w:we+want w:what+could w:what+else w:where+each w:while+we w:will+happil w:with+each
      w:with+that w:with+us w:wizard w:wrappe+| w:year+| w:you+click w:zero+when w:|+acha w:|+alguem
      w:|+assert w:|+aument w:|+come w:|+comput w:|+could w:|+deixa w:|+flip w:|+freela w:|+given
      w:|+guide w:|+handle w:|+inform w:|+ja w:|+justif w:|+keepin w:|+map w:|+modo w:|+partne
      w:|+pedido w:|+priori w:|+progra w:|+quita w:|+revisa w:|+se w:|+stock w:|+sube w:|+suite
      w:|+team w:|+templa w:|+tie w:|+title w:|+todo w:|+true w:|+under w:|+ya
  - weight: -0.07
    features: >
      act:ask act:write>requirements field:analytics field:interfaces_between_programs+
      field:operations+ w:4 w:about+80 w:about+one w:afford w:alguem+conseg w:all w:anadir
      w:angula+to w:aos w:apunta+en w:as+altern w:as+differ w:as+opcoe w:assume w:at+checko
      w:automa+| w:bad+is w:based w:become w:billin w:blocki w:blueto w:branch+agains w:bring+in
      w:build+| w:bun w:button w:callba w:cambio w:can+charge w:can+get w:can+pull w:carrit
      w:change+| w:ci+| w:cifrad w:circul+import w:clas+for w:clinic w:cobrar w:code+with w:coluna
      w:commun w:consta w:contac+form w:convin w:coordi w:crumpl w:cuadra w:cupon w:custom
      w:da+lista w:de+compro w:de+teste w:de+usuari w:decima w:decima+| w:deleti+thing w:devtoo
      w:devtoo+| w:direcc w:direcc+| w:do+frete w:do+servid w:doe+what w:dollar w:doorbe w:double+|
      w:e+proble w:ejempl+de w:emptie w:en+capa w:en+client w:encode w:encode+| w:envio+de w:episod
      w:estoqu w:existe w:expire+| w:faz+troca w:fed w:fed+by w:file+| w:five+tab w:fixed w:fixtur+|
      w:flaky w:fold w:fold+them w:forum w:fosse w:from+angula w:from+browse w:fuzzy+matchi
      w:gatewa+| w:give+out w:go+| w:greet w:guessi w:haga w:hasta w:helper w:home+page w:hook+it
      w:hour+| w:househ+| w:how+bad w:in+change w:in+every w:in+parall w:inclui+| w:indexe+|
      w:intern+can w:invent+| w:invite+link w:ios w:is+single w:is+two w:it+need w:journa w:jumper
      w:legacy w:ligado w:line w:list+of w:listo w:loaded w:locals+| w:logged+in w:lune+| w:memory+|
      w:model+| w:moment+| w:moved+betwee w:must+stay w:my+diary w:my+tablet w:negoci+de w:ni
      w:nivel w:no+meu w:no+one w:not+reach w:note w:notebo w:nothin+to w:oculto w:odd+| w:of+data
      w:of+result w:off+by w:on+that w:once+if w:one+anothe w:one+go w:one+instal w:only+get
      w:only+want w:only+| w:opcoe w:ordena w:other+people w:pad w:page+that w:para+as w:parar
      w:past w:pasta+public w:paymen w:pedido+com w:pie+de w:pile w:piped w:podem w:por+de w:portal
      w:primer+| w:progra w:recept w:recome w:recome+| w:reconc w:record w:redux w:refill w:regra
      w:regra+de w:relato+| w:reposi+| w:rerun w:restau+backup w:revisa w:role+so w:roubad w:route
      w:rss+feed w:runboo w:runtim w:s+member w:s+name w:s+no w:s+releas w:s+there w:sacar
      w:saem+com w:score w:scrape w:sentry w:setup w:seven+| w:shape+| w:shift w:should+try
      w:sign+in w:single+| w:six+month w:size+one w:smalle+versio w:solved w:someon+has w:sozinh
      w:sozinh+| w:stage+| w:story w:stray w:su+cuenta w:sum w:swap+it w:swap+| w:tab+togeth
      w:tabela+| w:templa+| w:tener w:termin+| w:test+for w:that+can w:that+happen w:that+must
      w:that+prove w:them+proper w:they+never w:thi+thing w:think+of w:three+year w:thumbn+|
      w:tiene+que w:to+config w:to+double w:to+mean w:to+servic w:to+vue w:trava w:trust+it w:ultimo
      w:unused w:usado w:usage w:uso w:uuid w:variav w:vario w:ve+got w:verde w:verde+| w:wall+of
      w:we+could w:we+ll w:we+put w:websit w:what+our w:with+short w:withdr w:wrappe w:|+behavi
      w:|+drop w:|+encuen w:|+existe w:|+file w:|+fold w:|+here w:|+intern w:|+model w:|+other
      w:|+produc w:|+qualit w:|+reconc w:|+saca w:|+substi w:|+sum w:|+that w:|+thing w:|+trial
  - weight: -0.08
    features: >
      act:examine>findings act:order field:analytics? field:credentials+ manner:upheaval+ w:00 w:100
      w:aba+de w:accept+criter w:action+| w:adapte+| w:admin+page w:after+my w:age w:ai w:al+reve
      w:any+way w:aparec w:app+talk w:approa w:arregl+| w:as+well w:ask+to w:at w:attach+pdf
      w:back+to w:barcod w:be+forgot w:be+using w:behind+| w:biblio+de w:binary w:black w:cada+uno
      w:callin w:charge+custom w:chart+| w:childr w:claim w:comman+line w:como+restau w:compla+about
      w:compra+| w:concer w:conser w:copyin w:covera+on w:csv+| w:ctrl+c w:custom+s w:cypres+|
      w:d+verify w:date+on w:de+otro w:de+pagina w:de+verdad w:decode w:differ+custom w:do+about
      w:do+they w:done w:dos+pacien w:downlo+withou w:drag+| w:drawin w:edito w:eight w:end+encryp
      w:engine+for w:estamo w:even+though w:evento w:every+module w:everyw+| w:existe+| w:faq
      w:fase+| w:favico w:fetch w:fiftee w:filena w:firmwa+| w:float w:for+next w:for+recurr
      w:for+shared w:fork w:freela w:get+it w:get+someon w:google w:hacer w:half+want w:hardly
      w:have+severa w:hay+que w:hold+about w:house w:house+| w:how+you w:hub w:i+try w:if+one
      w:ignora w:in+file w:in+hub w:in+log w:in+one w:in+ten w:includ w:indexe w:intere w:into
      w:is+admin w:is+ignore w:is+open w:isolat w:it+first w:it+goe w:item+in w:iten w:itself
      w:itself+| w:jwt w:keyclo w:kill w:know+about w:lancam w:last+row w:lector w:librar+we
      w:line+betwee w:list+by w:list+what w:many+| w:may w:mb w:me+your w:mid w:migrac w:minute+|
      w:modo+oscuro w:monito+| w:next+six w:no+covera w:no+notebo w:note+to w:of+global w:of+one
      w:of+thing w:on+disk w:on+friday w:on+screen w:on+shared w:one+slot w:one+time w:or+cypres
      w:organi w:oscuro w:our+contac w:our+front w:pacien+| w:padre w:parcel w:parque w:parte
      w:party+app w:passin w:passwo+flow w:pedido w:people+s w:plausi w:plausi+| w:playli+|
      w:playwr+or w:progre+bar w:propri w:pueden w:quando+nao w:que+caso w:quero+so w:rama w:range
      w:read+everyt w:really+need w:recebe w:rename w:respec w:result+| w:reve w:rival w:root
      w:rotate+phone w:row+of w:rs w:saem w:saldo w:same+| w:segred w:seller w:signin w:silenc
      w:slice w:someti w:source w:spec+for w:start+with w:step+three w:store+| w:studen+found
      w:suppor+staff w:telefo w:that+down w:that+list w:that+they w:thi+app w:thing+to w:thirty
      w:throug+gate w:ticket+| w:tienda w:to+50 w:to+anybod w:to+merge w:to+releas w:to+store
      w:to+subscr w:to+their w:tomorr w:tree+of w:typo w:unidad w:unidad+| w:unit w:used+to w:useful
      w:user+want w:valida w:verdad w:verdic w:video w:visibl+in w:vite+| w:want+more w:want+someth
      w:way+for w:webp w:week+off w:what+can w:whenev+i w:where+they w:will+not w:with+react
      w:workfl+engine w:wrap w:write+one w:you+in w:you+rotate w:|+api w:|+bookma w:|+cron
      w:|+extrac w:|+fed w:|+for w:|+git w:|+hardly w:|+passin w:|+playwr w:|+pressi w:|+quando
      w:|+refere w:|+reset w:|+respec w:|+retry w:|+rewrit w:|+route w:|+schema w:|+send w:|+since
      w:|+summar w:|+tenant
  - weight: -0.09
    features: >
      w:0+| w:1+0 w:1+item w:about w:abrir+arquiv w:adapte w:adivin w:agrega+salida w:aguant
      w:album+| w:alguma w:anade+prueba w:aparte w:apostr w:app+| w:arrive w:artist+| w:assist
      w:authen+| w:backgr+| w:backof w:banner w:base+de w:behavi w:beta+| w:build+from w:button+stay
      w:by+how w:cada+versio w:can+change w:can+i w:caso+raro w:charac w:chunk+| w:clas+|
      w:close+tab w:cluste w:coffee w:compat w:congel w:conseg+fazer w:consul w:correc w:cost
      w:count+of w:cron+| w:de+homolo w:de+iten w:de+outra w:dead+| w:debug w:depend+| w:dist
      w:diz+que w:doe w:driver+| w:edit w:else w:empiez w:emplea w:enviro+variab w:every+servic
      w:existi w:family w:feed+reader w:finish+| w:firing w:flesh w:flesh+out w:for+just w:for+thi
      w:foto+de w:friday+| w:funcio w:gatewa w:german w:get+my w:girar w:goal w:halfwa+throug
      w:have+two w:he w:homolo w:ids w:if+they w:implic w:in+half w:in+manual w:jogo w:lexer
      w:librar w:librar+would w:linha+| w:list+in w:ll+see w:loader w:love w:marked w:mean+editin
      w:messag w:metric+for w:migra w:my+kid w:nan w:new+schema w:next+year w:nome w:of+who w:opened
      w:out+my w:page+are w:para+salir w:paying+| w:pelo w:petici+| w:planil w:por+catego w:por+onde
      w:post+| w:postgr+syntax w:procur w:projet+| w:proxy w:python w:qualit w:que+mis w:quiero+que
      w:quoted w:raro w:read+it w:readin w:recomp w:recurr+invoic w:referr w:rewrit w:runner+|
      w:saca w:salida+en w:screen+where w:se+queda w:see+anothe w:semana+| w:senha+| w:sentid+que
      w:serve+them w:sessao w:sessio+length w:severa+artist w:shadow w:share+link w:shell w:shortl
      w:should+only w:simple w:sitema w:six w:someth+is w:stay+disabl w:storie w:straig+to
      w:suppor+bundle w:taggin w:tambem+| w:team+| w:tela+inicia w:ten+thousa w:ten+| w:them+throug
      w:them+| w:thief w:three+| w:to+be w:to+top w:toda+vez w:tracke+offer w:troubl w:turn+thi
      w:tutor w:two+second w:untang+it w:usa w:use+it w:v2 w:value+| w:verify+it w:we+keep
      w:we+print w:we+store w:webhoo w:weigh w:which+file w:which+one w:who+can w:wifi w:with+apostr
      w:with+test w:with+two w:withou+forkin w:work+in w:write+tutori w:x w:zsh w:|+any w:|+expiry
      w:|+flesh w:|+got w:|+hash w:|+librer w:|+migra w:|+nothin w:|+ordena w:|+serve w:|+upload
      w:|+weigh w:|+where
  - weight: -0.1
    features: >
      act:ask>other act:settle>documents field:dependencies w:19 w:accoun+with w:action w:add+their
      w:admini w:after+first w:al+comand w:all+| w:appear+for w:async w:avatar+upload w:badge+|
      w:become+its w:bom w:bookma w:bracke w:branch+name w:brand w:busca w:can w:capa+de w:carous
      w:carve w:casino w:chart+librar w:checkb w:column+| w:compla+| w:cope w:copied w:copyri
      w:copyri+year w:cpf w:de+acesso w:de+admini w:dez w:dez+minuto w:disabl w:disabl+after
      w:do+menu w:draw w:dropdo+| w:duckdb w:ejempl w:entry+| w:erase w:eso w:even+we w:exit+code
      w:expiry+| w:figure w:figure+out w:fire w:flip w:font+| w:form+| w:from+stdin w:gate w:gate+|
      w:going+from w:guest+| w:have+not w:heart w:heart+rate w:help+me w:host w:hoster w:hr w:i+open
      w:id+scan w:in+here w:indexa w:inspec w:it+ok w:it+out w:it+under w:leader+| w:leavin
      w:ledger+to w:limita w:live w:lived w:lookup w:loop w:lose w:loud w:loud+custom w:me+same
      w:member+| w:mirror w:monta+plano w:monthl w:most w:moving w:my+phone w:none+| w:not+say
      w:note+| w:offlin w:ok+that w:older w:one+loud w:onto+it w:opcion+para w:or+how w:our+|
      w:overni+| w:passe w:patter w:pedido+de w:pet w:photo w:planif w:plugin+| w:pon+numero
      w:popup+appear w:por+fase w:postma w:presup+| w:price w:proban w:provid w:proxy+| w:prueba+de
      w:que+ja w:readab w:reason+| w:reconn w:refres+them w:remove w:replay w:resolv+| w:right+after
      w:role w:roteir w:round w:s+intern w:salari w:save w:say+yes w:secret w:self+hoster
      w:sessao+de w:set+it w:shared w:sharin w:shop+s w:shortc w:should+mobile w:show+up w:sistem+de
      w:site+| w:so+para w:solo+quiero w:somebo w:sort w:stock+| w:store w:table+in w:that+into
      w:them+as w:there+any w:these+icon w:timeou w:tira w:to+break w:token+for w:token+| w:unknow
      w:video+| w:vite w:wait+| w:wasm w:way+we w:we+re w:we+ve w:well+enough w:when+list w:whiche
      w:wiki+page w:workin+after w:would+piece w:wrong+| w:|+carve w:|+doe w:|+figure w:|+limita
      w:|+memory w:|+now w:|+read w:|+resear w:|+say w:|+scroll w:|+second w:|+self w:|+tira
      w:|+undo w:|+will
  - weight: -0.11
    features: >
      act:ask>designs act:describe act:make>designs w:5+| w:50 w:acceso w:after+pastin w:agreed
      w:are+missin w:asked+for w:assign w:backup+| w:batter w:bloque w:book+| w:bookin w:both+|
      w:buyer w:cachin w:cada+client w:calcul+de w:can+try w:cem w:chain w:chat w:check+whethe w:ci
      w:code+block w:comerc w:comput+on w:cookbo w:correo+| w:corrid w:crash w:de+acceso w:de+digita
      w:de+fila w:de+notifi w:de+todo w:de+vez w:deadli w:deberi+vivir w:descue w:diary w:discou
      w:displa w:do+i w:do+it w:doming w:doming+| w:due+date w:erro+de w:every+second w:every+time
      w:everyo+else w:extend w:fixed+| w:frete w:fuera w:goal+| w:goe+straig w:grande+| w:gri
      w:gri+| w:halfwa w:has+been w:i+drop w:i+touch w:in+page w:inheri w:leafle w:let+people
      w:let+third w:libera w:list+is w:me+| w:median+| w:mile+de w:missin+from w:mornin+| w:moved
      w:near w:newlin w:newlin+in w:night w:not+know w:not+| w:number+on w:old w:on+badge w:on+both
      w:one+databa w:one+proces w:otro w:pagina+para w:paquet w:para+primei w:parame w:partne
      w:pastin w:plant w:plataf w:plataf+| w:precis w:printi w:privat w:projet w:public+holida
      w:receta+| w:report+out w:resear w:rewrit+or w:rodape+da w:salida w:saturd w:saturd+| w:say+|
      w:scope+| w:see+their w:should+| w:site+genera w:smalle w:so+on w:spec+| w:stdin w:still+call
      w:strang+s w:stuck w:stuck+at w:surviv w:syntax+error w:terrib w:teste+para w:they+ll
      w:they+should w:thirty+day w:thursd w:thursd+s w:tilde w:tiny w:to+write w:trim w:trim+it
      w:unders+what w:up+agains w:ve+alread w:vivir w:volta w:vue+| w:what+it w:what+we w:what+|
      w:when+i w:who w:wire w:wishli w:worked w:world+| w:would+have w:you+re w:|+batter w:|+doc
      w:|+everyo w:|+expose w:|+genera w:|+grafic w:|+inclui w:|+inject w:|+nao w:|+percen
      w:|+separa w:|+servid w:|+trim w:|+volunt w:|+wire
  - weight: -0.12
    features: >
      act:describe>term field:distributed_work field:games last:examine w:2+| w:404 w:600 w:acesso
      w:agree w:alarm w:animat w:apart+| w:as+they w:avatar w:awkwar w:bos w:busine w:c+| w:card+or
      w:centra w:cheape w:checkl+for w:clave+| w:cli+| w:client+or w:coment w:config+in w:conver+de
      w:correo w:cover+new w:cypres w:de+tarea w:declin w:declin+| w:deixa w:delive+| w:draw+up
      w:drop+| w:en+titulo w:endpoi+| w:enrolm w:esta+abando w:event+| w:everyo+in w:excel w:expiri
      w:extrac w:fase w:fetcha w:fichei w:for+archiv w:free w:happil w:how+often w:i+do w:in+editor
      w:invent w:invest+| w:is+for w:it+s w:keep+workin w:leader w:legend w:linha w:locals w:logged
      w:m+tempte w:mano w:market w:memori w:micros w:misma w:monore w:nao+acha w:need+chart
      w:nota+de w:numero+de w:nurse+need w:often w:on w:on+how w:on+receip w:ordena+por w:order+is
      w:otra+| w:pdf+librar w:pi+| w:plan+only w:plante w:prueba w:puede+entrar w:questi+| w:raise
      w:readab+by w:recipi w:region w:region+| w:releas+| w:s+accoun w:s+addres w:sale+en
      w:scroll+past w:ship+these w:shoppi w:si w:sistem+| w:submit w:syntax w:tabla+| w:tell+from
      w:tempte w:tempte+to w:titulo+de w:to+for w:toda w:traceb w:true+| w:two+pixel w:what+they
      w:whiteb w:with+no w:with+them w:with+warnin w:yoga+sessio w:you+can w:|+cambia w:|+choose
      w:|+evalua w:|+excel w:|+introd w:|+login w:|+quem w:|+raise w:|+refact w:|+settle w:|+share
      w:|+stop
  - weight: -0.13
    features: >
      act:alter>documents act:make>requirements field:search_engines field:search_engines? w:admin+|
      w:ambien w:anade+opcion w:are+just w:are+still w:at+which w:bio w:bio+| w:call w:can+only
      w:choose+one w:circul w:concre w:concre+que w:contad+de w:corrig+| w:counte+in w:cual w:cualqu
      w:dato w:de+gasto w:de+pestan w:debe w:dinhei w:e w:enough+| w:enviro w:estao w:file+it
      w:firmwa w:font w:footer w:forgot w:functi w:image w:imprim w:introd w:ja+existe w:layer
      w:levar w:librer w:lift w:list+it w:logica w:logica+de w:longer w:lune w:machin w:malfor w:man
      w:man+page w:misse w:mobile w:my+own w:nested w:no+longer w:no+signal w:no+vuelva w:not+find
      w:now w:on+paper w:owner+s w:paper w:paragr w:people+keep w:pestan+| w:postco w:pr+|
      w:produc+review w:proyec+| w:put+it w:que+e w:quedan w:quick+| w:quietl w:quital+| w:rastre
      w:readme+is w:remove+dead w:rest w:restar w:run+in w:safe w:search+| w:send+them w:slow w:so+|
      w:some+people w:sprint+| w:stick w:succes w:that+s w:they+do w:throug w:to+change w:to+cut
      w:to+erase w:to+know w:to+projec w:toml w:too+long w:traili w:trip+up w:two+of w:user+s
      w:versio+| w:vuelva+pasar w:what+someon w:with+same w:worker w:worksp w:|+accept w:|+calend
      w:|+concre w:|+date w:|+docume w:|+load w:|+mock w:|+strang
  - weight: -0.14
    features: >
      field:law field:law? manner:opinion+ w:acros+my w:add+that w:bank w:bash w:boton w:buy w:car
      w:card+detail w:catch w:caught+| w:checki+| w:chunk w:click+throug w:color+| w:come w:copy
      w:de+negoci w:doc w:done+mean w:dos+vece w:durant w:edit+| w:end w:env+var w:escrib w:este
      w:exampl+| w:ffmpeg w:fila w:forgot+passwo w:get+caught w:given w:goe+out w:headin w:higher
      w:http w:impede w:impres w:in+step w:in+their w:is+cancel w:it+happen w:js+| w:keep+what
      w:keepin w:leak w:link w:llegar w:llegar+ver w:main w:mainta+| w:matchi w:matrix+| w:mean+for
      w:mile w:muestr w:must+keep w:must+not w:nada+quando w:networ+tab w:new+contri w:on+my
      w:on+tablet w:open+| w:out+why w:outra+pessoa w:own+servic w:paper+only w:parser+| w:part+|
      w:persis w:plu+help w:qr w:remind+| w:s w:server+| w:snapsh w:spell+out w:standa w:thin
      w:throug+bookin w:tiene+sentid w:time+| w:to+home w:trying w:untang w:use w:user+get
      w:vale+pena w:value w:var w:what+done w:which+screen w:who+viewed w:would+not w:z w:zip
      w:|+half w:|+impede w:|+lock w:|+page w:|+path w:|+permit w:|+search w:|+spell w:|+ticket
      w:|+transf
  - weight: -0.15
    features: >
      field:embedded_systems field:embedded_systems? field:product_planning field:product_planning?
      field:security field:security? w:activi w:activi+| w:actual w:alguem w:as w:at+what w:baseme
      w:before+i w:bloque+| w:both w:cambia+nombre w:can+see w:card w:click+| w:close+| w:copy+of
      w:cortad w:counte w:csv+import w:domain w:final w:for+us w:for+| w:from+other w:gerent
      w:give+me w:how+much w:i+get w:in+baseme w:is+still w:is+that w:just+by w:keyboa w:let+you
      w:minute w:modulo+de w:not+enough w:note+should w:on+each w:or w:order+number w:out+as
      w:pagina+| w:para+genera w:people+are w:pie w:pipeli+| w:profil+page w:proyec w:random
      w:reason w:recomm+one w:rotar w:salir w:segund w:servid+| w:sign w:simula w:spend w:that+app
      w:that+run w:they+try w:to+each w:to+instal w:to+send w:too+| w:trial w:tutori w:upgrad+note
      w:using+thi w:usuari w:visiti w:volunt w:web+| w:when+order w:will+be w:zoom+| w:|+anyone
      w:|+audito w:|+deprec w:|+diz w:|+previe w:|+pull w:|+sort w:|+vale w:|+what
  - weight: -0.16
    features: >
      act:alter>requirements act:describe>documents field:localisation+ field:programming?
      manner:sweeping+ w:angula w:artist w:atra w:backgr w:beta w:bucket w:chart+on w:contri+| w:da
      w:de+ajuste w:each+with w:electr+for w:en+mi w:fila+| w:forty w:frame w:front+end w:gym
      w:has+wrong w:how+would w:i w:if+we w:in+doc w:inclus w:insura w:is+wall w:isso w:it+be w:kb
      w:lo w:mock w:mornin w:my+next w:no+celula w:off+centre w:on+every w:on+pricin w:on+save
      w:open w:or+electr w:origin w:overni w:padloc w:people+to w:person+| w:petici w:plenty
      w:portal+| w:positi w:princi+| w:privat+| w:quiet w:reach w:read+throug w:rest+| w:said
      w:sample w:se+que w:servic+| w:should+be w:smtp w:sobre w:sprint w:swap+padloc w:ta w:tabla
      w:tambem w:tauri+or w:templa w:tenant w:that+take w:them+to w:tmp w:to+get w:to+render
      w:total+| w:try+on w:up+with w:warnin+| w:|+check w:|+draw w:|+field w:|+if w:|+manual w:|+old
      w:|+sound
  - weight: -0.17
    features: >
      last:prove w:20 w:add+user w:admin+can w:adult w:androi w:anothe+s w:barra w:becaus+we
      w:betwee+them w:caso w:close w:colour+| w:confer w:de+codigo w:design w:deskto w:direct w:diz
      w:erro w:exist+| w:export+are w:first+| w:for+hour w:for+new w:forkin+us w:freeze w:gb w:hash
      w:i+need w:id w:in+client w:in+with w:index+| w:login+| w:long+| w:lower w:me+checkl w:mensag
      w:mesma w:mil w:money w:must+have w:name w:name+with w:nightl w:of+text w:of+thi w:pay w:pi
      w:piece w:png w:que+quedar w:quicks+is w:reposi w:retry w:rich w:rich+text w:rotate w:sample+|
      w:schedu+| w:se+guarda w:servic+de w:settin+screen w:static+site w:system w:text+editor
      w:text+| w:their+own w:their+passwo w:think+throug w:to+drop w:to+whoeve w:tracki+page
      w:upload+| w:vier w:wipe w:worker+| w:world w:|+admin w:|+gift w:|+invest w:|+leave w:|+mas
      w:|+note w:|+pdf w:|+right w:|+tiny
  - weight: -0.18
    features: >
      field:mobile? manner:tiny manner:tiny? w:anchor w:appear w:barra+de w:been w:before+|
      w:by+hand w:caught w:client+| w:conexi+| w:dia+| w:doing w:each+other w:escrit w:every w:fail
      w:ficam w:flow w:for+everyo w:go w:help+page w:length w:lot+of w:me+where w:nao w:para+de
      w:pasar+| w:passa w:people+who w:pestan w:probar w:row+| w:seam+are w:sigue w:sin+conexi
      w:start+on w:strang+can w:struct w:survey w:tablet+| w:thing+| w:tienen+que w:to+offer
      w:to+use w:to+what w:up+when w:vece+| w:we+should w:where+seam w:yaml w:year+of w:|+barra
      w:|+event w:|+includ w:|+puede w:|+s3 w:|+sessio w:|+store w:|+tab w:|+transl
  - weight: -0.19
    features: >
      act:examine>requirements manner:upheaval manner:upheaval? w:000 w:99 w:assert w:bad w:c
      w:can+you w:charge w:codeba w:count w:date w:de+contro w:deploy w:digita w:doe+pdf w:ebook
      w:expiry w:few w:fora w:friday w:give+them w:global w:grande w:hook+for w:interf w:it+in
      w:knowin w:live+in w:login+page w:maquin w:migrat w:negoci w:new+svg w:one w:one+shared
      w:output w:percen w:permit w:pick+up w:pr w:queda+en w:questi w:rotati w:safari+| w:say+1
      w:should+go w:static w:stolen w:than+it w:that+would w:ui w:url w:vuelva w:wire+it w:work+|
      w:xml w:|+dropdo w:|+keyboa w:|+tiene
  - weight: -0.2
    features: >
      last:compare w:3 w:40 w:above w:as+custom w:audito w:badge w:bookin+form w:case+| w:checko+|
      w:click w:come+back w:dump+| w:durati w:entrar w:error+de w:estan w:for+our w:full w:full+|
      w:get+render w:guide+| w:habria w:habria+que w:how w:i+ve w:in+code w:in+dump w:in+full
      w:ingest w:layout w:leave w:mean w:merge w:mes w:millio w:nas w:need+| w:odd w:packag+|
      w:plain+text w:post w:que+hay w:quital w:render+as w:restri w:should+stay w:sit+in w:spin
      w:state w:subir w:tangle w:thread w:trail w:tudo w:twice+| w:visito+| w:writte w:|+botao
      w:|+cada w:|+compar w:|+contra w:|+data w:|+pantal w:|+price w:|+quital w:|+restri w:|+someon
  - weight: -0.21
    features: >
      act:prove>checks w:24 w:any+of w:anythi w:arrang w:build+fail w:card+in w:codigo w:comman+|
      w:conseg w:conseg+se w:delete+button w:divide w:down+what w:entire w:env w:hiding w:hundre
      w:in+second w:inject w:input w:inteir w:it+should w:know w:lo+que w:local+disk w:login+in
      w:median w:messag+| w:na+tela w:nombre+de w:one+per w:only w:pide w:pin+down w:portat+|
      w:que+precis w:quedar w:ready w:run+it w:s+page w:s3 w:say+which w:set+with w:team w:tienen
      w:tolera w:travel w:ultima w:up+at w:used w:|+bot w:|+hook w:|+instal w:|+only w:|+refres
      w:|+should w:|+swap w:|+tauri w:|+write
  - weight: -0.22
    features: >
      act:make>checks field:credentials field:machine_learning? field:mobile w:10 w:5 w:added
      w:aunque w:de+progre w:descar w:expire w:firefo+| w:flow+for w:foi w:fuzzy w:genera w:home
      w:me+what w:menu+latera w:moment w:month+| w:our w:output+| w:rule+| w:run+on w:should+offer
      w:simila w:spacin w:star+keep w:subscr w:svg+| w:tab+title w:text+in w:them+on w:thi+repo
      w:to+them w:twice w:viewer w:yoga w:|+all w:|+archit w:|+atuali w:|+be w:|+log w:|+use
  - weight: -0.23
    features: >
      act:ask>requirements act:examine>decisions w:anythi+| w:arquit w:can+put w:closed w:compan
      w:compon w:cookie w:cut+it w:de+login w:de+otra w:decemb w:discor w:end+to w:every+new
      w:find+free w:find+out w:for+offlin w:go+to w:hold w:i+m w:icon+| w:ll+do w:logic w:manual
      w:matrix w:mobile+app w:no+menu w:number+of w:ocr w:offer+them w:over w:panel+de w:per+page
      w:refres w:reset w:roadma w:salta w:seam w:see+what w:stick+around w:symbol w:tablet w:talk+to
      w:target w:to+end w:transl w:two w:user+| w:viewed w:|+aplica w:|+histor w:|+hold w:|+please
      w:|+que
  - weight: -0.24
    features: >
      act:mend>other field:performance? w:accesi w:add+export w:ainda w:api+| w:arquiv w:availa
      w:be+made w:break w:bundle w:cope+with w:da+para w:daemon w:de+dato w:everyw w:front w:inclui
      w:involv w:it+just w:js w:load w:look+at w:m w:mismat w:monday+| w:my+laptop w:pena w:prove
      w:quicks w:safari w:salary w:stage w:tarea w:test w:test+| w:to+it w:tracki w:|+ahora
      w:|+escrev w:|+keep w:|+resolv w:|+toolti
  - weight: -0.25
    features: >
      act:ask>checks field:documentation? w:automa w:disk+| w:do+to w:drift w:drop w:fuera+|
      w:github w:green+| w:hover w:import+| w:laptop+| w:made w:memory w:of+commen w:phone+number
      w:pierde w:por w:sale w:ser w:set+them w:stay+in w:stripe w:that+do w:thi+projec w:thi+to
      w:tool+| w:view+| w:|+cut w:|+da w:|+feed
  - weight: -0.26
    features: >
      field:cloud_costs? w:argume+| w:belong+to w:caduqu w:case+for w:clock w:como+modela w:compro
      w:config w:dar+zoom w:de+impres w:each+| w:engine+| w:ever w:exist+for w:has+accoun w:interc
      w:ledger w:mainta w:mas w:model w:nosso w:on+calend w:one+shop w:out+who w:pausa w:pausa+|
      w:regres w:rodape w:say+they w:sensor w:sent w:sin w:so+that w:spell w:these+day w:to+people
      w:vale w:waitli w:|+pin w:|+settin w:|+typing w:|+widget
  - weight: -0.27
    features: >
      field:identity w:accoun+| w:anothe w:buildi+| w:collea w:conseq w:conseq+| w:do+people
      w:folder+| w:from w:garden w:holida w:it+to w:no+color w:page+| w:plugin w:query w:redese
      w:shop+to w:to+have w:touche w:you+go
  - weight: -0.28
    features: >
      w:batch w:being w:build+it w:each+time w:escrev w:everyt+| w:exit w:formul+de w:hang w:negati
      w:numero w:openin w:rate w:se+pierde w:title+| w:vece w:weight w:yester+s w:|+automa w:|+one
  - weight: -0.29
    features: >
      field:distributed_work? last:settle w:anonym w:anothe+| w:block w:calcul w:clean w:code
      w:contri w:criter w:data w:gps w:has w:import w:index w:matche w:que+no w:row w:run+throug
      w:send w:should+not w:spinne w:suppor w:tauri w:thumbn w:turn+out w:|+mapa w:|+see w:|+spinne
  - weight: -0.3
    features: >
      field:databases? w:balanc w:button+next w:by w:comput w:conexi w:core w:covera w:de+barra
      w:docume w:donor w:double w:forkin w:html+in w:issue w:ja w:medica w:mismo w:react w:scenar
      w:suite w:surnam w:thing+that w:titulo w:to+stop w:to+try w:vended w:we+use w:web w:win+|
  - weight: -0.31
    features: >
      w:atuali w:compon+| w:equipo w:formul+| w:franch w:guide w:licenc w:metric w:missin+| w:monday
      w:owner+can w:passwo+| w:really w:sequen w:signal+| w:thousa w:verify w:what+thi w:would+we
      w:|+databa
  - weight: -0.32
    features: >
      field:testing+ w:aceita w:cada w:do+we w:envia w:gift+card w:how+we w:ingred w:intro w:lot
      w:portat w:strang w:tecla w:upgrad w:|+readme w:|+tecla w:|+whatev
  - weight: -0.33
    features: >
      act:compare field:observability? field:outside_services object:requirements w:abrir w:accept
      w:ahora w:argume w:export w:has+to w:lock w:own w:podria+hacer w:presup w:refact w:term
      w:teste w:that+page w:touch w:undo+| w:worksp+| w:yester w:|+not
  - weight: -0.34
    features: >
      act:examine>designs field:observability field:user_interfaces+ w:admin w:after w:celula w:do
      w:electr w:exampl w:in w:invest w:mandan w:poder w:whoeve w:win w:|+busca
  - weight: -0.35
    features: >
      manner:wish+ w:backup w:chart w:credit w:deprec w:firefo w:lighte w:modulo w:nombre w:pasar
      w:two+people w:warnin w:whenev w:zero w:|+appoin w:|+client w:|+look w:|+switch
  - weight: -0.36
    features: >
      field:documentation w:48 w:belong w:bot w:bus w:capa w:commen w:compla w:deja w:esta w:free+|
      w:header+| w:ignore w:in+my w:modela w:multip w:onto w:plan+for w:rememb w:render+| w:set
      w:tell+me w:|+set w:|+star
  - weight: -0.37
    features: >
      w:alguie w:buildi w:dua w:giro+tela w:off w:out+to w:quando+giro w:run w:say w:signal w:|+list
      w:|+viewer
  - weight: -0.38
    features: >
      field:operations field:payments? w:album w:anybod w:bug w:checki w:clas w:doe+that w:email+|
      w:like+to w:module w:true w:zero+|
  - weight: -0.39
    features: >
      w:catalo w:clave w:come+out w:else+| w:hour w:is+thi w:once w:other+| w:schema w:swap w:which
      w:|+export w:|+troca
  - weight: -0.4
    features: >
      manner:fault manner:fault? w:be w:comand w:date+| w:for+every w:for+it w:from+zero w:haz+que
      w:icon+is w:keep w:networ w:page+on
  - weight: -0.41
    features: >
      manner:unknowns manner:unknowns? w:abando w:button+are w:doe+it w:dropdo w:exam w:feed
      w:postgr w:que+podria w:string
  - weight: -0.42
    features: >
      field:programming w:addres+| w:be+| w:databa+| w:lock+screen w:nine w:on+lock w:releas w:stop
      w:tap+| w:to+| w:total w:try w:up+in w:|+tell
  - weight: -0.43
    features: >
      object:checks w:duplic w:ejecut w:intern w:is+hiding w:paid w:que+lo w:servic w:star
  - weight: -0.44
    features: >
      w:base w:got w:is+missin w:nos w:worth
  - weight: -0.45
    features: >
      w:break+| w:contin w:conver w:later+| w:one+| w:refere w:sessio
  - weight: -0.46
    features: >
      field:credentials? w:2 w:cache w:end+up w:giro w:local w:outro w:outsid
  - weight: -0.47
    features: >
      field:outside_services? field:testing field:testing? w:codigo+de w:formul w:pixel w:py+|
      w:should+i
  - weight: -0.48
    features: >
      w:alphab w:endpoi w:keyboa+shortc w:menu w:pas w:pipeli w:system+|
  - weight: -0.49
    features: >
      last:write mood:statement w:around+it w:attach w:color w:export+| w:hidden w:it w:its w:login
      w:people+use
  - weight: -0.5
    features: >
      w:design+system w:disk w:home+screen w:instal w:quando w:reques+| w:ticket w:|+is w:|+run
  - weight: -0.51
    features: >
      act:write>documents field:identity? field:operations? w:number w:time
  - weight: -0.52
    features: >
      field:system_structure w:email w:half w:key w:need+to w:thi
  - weight: -0.53
    features: >
      field:system_structure? w:null w:pdf w:up+on w:|+plan w:|+two
  - weight: -0.54
    features: >
      w:1 w:going w:same w:sistem
  - weight: -0.55
    features: >
      w:passwo
  - weight: -0.56
    features: >
      act:compare>other w:dump w:icon w:notifi+| w:widget
  - weight: -0.57
    features: >
      w:desde w:fecha w:hook w:pull w:server w:svg w:write w:|+which
  - weight: -0.58
    features: >
      field:interfaces_between_programs field:payments w:0 w:author w:case w:last
  - weight: -0.59
    features: >
      w:parser w:|+save
  - weight: -0.6
    features: >
      w:change w:contai w:render w:upload
  - weight: -0.61
    features: >
      w:|+think
  - weight: -0.62
    features: >
      w:logo w:py w:undo w:variab w:we
  - weight: -0.64
    features: >
      w:crashe w:repo w:toolti
  - weight: -0.65
    features: >
      w:even
  - weight: -0.66
    features: >
      w:since
  - weight: -0.67
    features: >
      w:boot w:cut
  - weight: -0.68
    features: >
      w:agains w:is+there w:me+which w:script
  - weight: -0.69
    features: >
      w:for+one w:troca
  - weight: -0.7
    features: >
      w:spec
  - weight: -0.71
    features: >
      w:abando+| w:dev w:file w:readme
  - weight: -0.72
    features: >
      field:interfaces_between_programs? w:html
  - weight: -0.73
    features: >
      field:dependencies? w:recurr
  - weight: -0.74
    features: >
      w:engine w:must w:onboar w:podria w:us
  - weight: -0.75
    features: >
      w:missin
  - weight: -0.76
    features: >
      w:|+al
  - weight: -0.78
    features: >
      w:per
  - weight: -0.8
    features: >
      w:remind
  - weight: -0.82
    features: >
      w:databa w:skip
  - weight: -0.84
    features: >
      w:title
  - weight: -0.86
    features: >
      w:what+do
  - weight: -0.93
    features: >
      w:event
  - weight: -0.94
    features: >
      last:mend
  - weight: -0.95
    features: >
      w:other
  - weight: -0.99
    features: >
      w:csv
  - weight: -1.01
    features: >
      w:packag w:whatev
  - weight: -1.05
    features: >
      w:addres
  - weight: -1.06
    features: >
      w:these
  - weight: -1.09
    features: >
      field:performance
  - weight: -1.1
    features: >
      w:token
  - weight: -1.21
    features: >
      field:databases
  - weight: -1.42
    features: >
      w:still
  - weight: -1.54
    features: >
      w:if
