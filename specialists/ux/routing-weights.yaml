# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.37
bands:
  - weight: 2.68
    features: >
      field:accessibility
  - weight: 2.6
    features: >
      field:accessibility?
  - weight: 2.15
    features: >
      w:area
  - weight: 2.05
    features: >
      w:screen+|
  - weight: 1.86
    features: >
      w:pantal
  - weight: 1.71
    features: >
      w:settin+page
  - weight: 1.69
    features: >
      w:people
  - weight: 1.57
    features: >
      w:|+new
  - weight: 1.49
    features: >
      w:entien
  - weight: 1.45
    features: >
      w:inbox
  - weight: 1.41
    features: >
      w:select
  - weight: 1.4
    features: >
      w:|+offer
  - weight: 1.38
    features: >
      w:where
  - weight: 1.35
    features: >
      term:people_struggling+ term:screens_and_controls+ term:screens_and_controls? w:dispos
      w:latera
  - weight: 1.34
    features: >
      w:saved+| w:|+pessoa
  - weight: 1.3
    features: >
      w:step
  - weight: 1.29
    features: >
      w:pickin w:presen w:primei
  - weight: 1.27
    features: >
      w:elegir w:hambur w:pane+|
  - weight: 1.26
    features: >
      w:step+|
  - weight: 1.22
    features: >
      term:flows_and_states?
  - weight: 1.19
    features: >
      w:paso
  - weight: 1.18
    features: >
      term:people_struggling? w:what+goe
  - weight: 1.16
    features: >
      w:refaz w:|+refaz
  - weight: 1.15
    features: >
      w:cadast
  - weight: 1.14
    features: >
      w:view w:|+build
  - weight: 1.12
    features: >
      w:helpfu w:three+plan w:ver
  - weight: 1.11
    features: >
      w:palett
  - weight: 1.1
    features: >
      w:shaky w:shaky+hand
  - weight: 1.09
    features: >
      w:page+to w:ten+second
  - weight: 1.08
    features: >
      w:tour w:wirefr
  - weight: 1.06
    features: >
      term:people_struggling
  - weight: 1.05
    features: >
      act:devise w:indica w:kitche
  - weight: 1.04
    features: >
      w:|+show
  - weight: 1.02
    features: >
      w:show+people w:sound
  - weight: 1.01
    features: >
      object:designs w:se+entien
  - weight: 1.0
    features: >
      field:user_interfaces
  - weight: 0.99
    features: >
      w:error w:walk
  - weight: 0.98
    features: >
      w:way
  - weight: 0.97
    features: >
      w:field w:screen+for
  - weight: 0.96
    features: >
      act:devise>designs w:flow+| w:why
  - weight: 0.95
    features: >
      w:editor w:paso+de
  - weight: 0.94
    features: >
      w:naviga w:settin
  - weight: 0.93
    features: >
      w:feel w:pane
  - weight: 0.92
    features: >
      w:|+focu
  - weight: 0.91
    features: >
      w:en+movil w:modo w:|+wirefr
  - weight: 0.9
    features: >
      w:human w:usabil
  - weight: 0.89
    features: >
      terms:1
  - weight: 0.88
    features: >
      w:seven
  - weight: 0.87
    features: >
      w:label w:notifi+centre w:statu+is w:|+rework
  - weight: 0.86
    features: >
      w:bottom w:propon w:|+propon
  - weight: 0.85
    features: >
      w:build w:kid
  - weight: 0.84
    features: >
      act:devise>term w:dispos+| w:focu w:parada w:parada+| w:sugere w:up+to w:why+do w:|+area
      w:|+confir
  - weight: 0.83
    features: >
      w:aa w:unders
  - weight: 0.82
    features: >
      w:access w:blank w:critiq w:screen w:se w:|+critiq
  - weight: 0.81
    features: >
      w:arrow w:botone w:could+use w:look w:user+do w:writin w:|+rebuil
  - weight: 0.8
    features: >
      term:what_it_says w:first+launch w:modern w:pagina+inicia w:sheet w:visor w:visor+de
      w:|+modern w:|+ship w:|+site
  - weight: 0.79
    features: >
      w:date+with w:kitche+|
  - weight: 0.78
    features: >
      w:de+tela w:drawer w:first w:|+melhor w:|+statu
  - weight: 0.76
    features: >
      w:board w:cleare w:colour w:horari w:list+| w:right+there w:|+with
  - weight: 0.75
    features: >
      w:bar+| w:i+can w:nada w:need+screen w:whole+page
  - weight: 0.74
    features: >
      w:carrin w:confus w:constr+| w:floris w:floris+| w:ningue
  - weight: 0.73
    features: >
      w:on+phone w:redesi w:to+show w:way+to w:you+with w:|+redesi
  - weight: 0.72
    features: >
      w:contro+| w:mode+for w:onde w:|+give
  - weight: 0.71
    features: >
      w:in+wiki w:might w:pick w:to+pick
  - weight: 0.7
    features: >
      w:asiste w:button+| w:leave+| w:painel w:show w:tap w:|+improv w:|+user
  - weight: 0.69
    features: >
      w:by+side w:get+one w:manage w:purcha w:should+someon w:side+by
  - weight: 0.68
    features: >
      w:builde w:look+on w:pessoa w:teache w:|+como
  - weight: 0.67
    features: >
      terms:2 w:com w:constr w:pela+primei w:primei+vez w:|+criar
  - weight: 0.66
    features: >
      w:barra+latera w:para w:somewh+to w:texto w:way+|
  - weight: 0.65
    features: >
      w:better w:centre w:centre+| w:dead+end w:|+menu
  - weight: 0.64
    features: >
      w:comman+palett w:contro+so w:jargon w:out+| w:phone+|
  - weight: 0.63
    features: >
      longer:20 w:arabic w:cambia+| w:first+timer w:people+will w:sound+like w:thi+week w:|+at
  - weight: 0.62
    features: >
      w:grown w:need w:on+top
  - weight: 0.61
    features: >
      w:add+page w:add+side w:before+any w:cancel w:choose w:page+where w:people+think w:ter w:three
      w:you+expect w:|+diagno
  - weight: 0.6
    features: >
      w:build+me w:clear w:discov+| w:hide+| w:in+app w:mouse w:panel+| w:remode w:rota
      w:self+servic w:sketch w:|+shoppe w:|+sketch w:|+take
  - weight: 0.59
    features: >
      w:can+use w:consen w:improv w:many w:tela w:throug+|
  - weight: 0.58
    features: >
      act:make>term w:anyone w:arrast w:com+mao w:for+ten w:layout+for w:overvi w:print+| w:rebuil
      w:renami w:search+result w:|+idea
  - weight: 0.57
    features: >
      term:screens_and_controls w:bell w:big w:draggi w:ecra w:for+cancel w:frozen w:statu w:|+nadie
      w:|+reorde
  - weight: 0.56
    features: >
      act:ask>term w:agenda w:reader w:reorde w:run+tour w:side w:split+bill w:tick w:timer+|
      w:tipo+de
  - weight: 0.55
    features: >
      field:user_interfaces? w:mailbo w:order+| w:page+is w:plan+compar w:saved w:so+i w:switch
      w:tela+de w:user+keep w:|+cria
  - weight: 0.54
    features: >
      w:blind w:bottom+bar w:caminh+| w:catego+| w:conclu w:diagno+| w:form w:get+around w:mock+up
      w:rehaz w:reshap w:they+re w:with w:year+old w:|+com w:|+rehaz w:|+reshap
  - weight: 0.53
    features: >
      term:how_it_looks+ w:calend w:campo w:dessa w:from+there w:person w:pizza+| w:sao w:versio+of
      w:|+code w:|+opinio
  - weight: 0.52
    features: >
      w:add+some w:claro w:co w:cria w:faz+| w:form+is w:help w:imagin w:in+inbox w:invite w:large
      w:montar w:movil w:redise w:slot w:|+imagin w:|+redise
  - weight: 0.51
    features: >
      w:ela w:green+dot w:i+ll w:is+misera w:kanban w:misera w:reserv+en w:screen+that w:seeing
      w:sensib w:to+log w:|+kid w:|+live w:|+walk
  - weight: 0.5
    features: >
      w:appoin+| w:dark+theme w:draggi+them w:haz w:home+tab w:nadie w:precio+| w:review+of
      w:rework+that w:|+haz w:|+nobody
  - weight: 0.49
    features: >
      w:call+it w:famili w:oculta+| w:tab+or w:to+do w:to+first w:tui w:tv w:|+custom w:|+tool
  - weight: 0.48
    features: >
      w:achiev+| w:counci w:detail w:header w:how+should w:little w:overla w:pedir+cita w:revisi
      w:reword w:stand+out w:that+| w:|+eu w:|+reword
  - weight: 0.47
    features: >
      w:compar+two w:cursor w:editor+| w:facil w:for+managi w:gente w:is+just w:just+say w:managi
      w:our+cli w:progre w:stand w:stored w:switch+user w:tab w:tv+| w:you w:|+slider
  - weight: 0.46
    features: >
      w:acabam w:add w:card+| w:coisa w:dime+que w:discov w:filtro w:it+down w:keyboa+| w:let+them
      w:like w:on+here w:people+with w:take+seven w:vista w:|+acabam w:|+would
  - weight: 0.45
    features: >
      mood:question term:how_it_looks w:7 w:cuatro w:instea w:nobody w:ok+| w:panel w:para+invita
      w:test+button w:transi w:|+onde
  - weight: 0.44
    features: >
      w:beside w:cartao+salvo w:donde+se w:door+code w:hide w:lado w:mush w:palett+for w:parece
      w:que+cambia w:regrou w:salvo+| w:tell w:tell+what w:timer w:to+mush w:unders+| w:|+regrou
      w:|+why
  - weight: 0.43
    features: >
      last:make w:de+lista w:en+campo w:first+run w:hand w:invali w:k w:listin w:oculta w:ux
      w:view+for
  - weight: 0.42
    features: >
      w:arabic+reader w:caminh w:carpet+| w:check+in w:contro w:cookin w:de+usar w:decide+what
      w:galler w:glance w:hand+| w:i+want w:let+me w:parent w:people+what w:pizza w:reserv+| w:ring
      w:show+one w:shown w:step+at w:tell+people w:to+match w:year+in w:zoom w:|+suppor
  - weight: 0.41
    features: >
      w:boceto w:cadast+| w:cinco w:de+novo w:dialog w:dos+campo w:estari w:inicia w:mao w:precio
      w:sectio w:showin w:start+| w:weekly w:when+search w:|+gente w:|+guest w:|+guia w:|+let
      w:|+though
  - weight: 0.4
    features: >
      act:examine>other w:apart+from w:bien w:dog w:facil+de w:novo+| w:quick w:raton w:rethin
      w:sense w:so+people w:storef w:view+of w:we+show w:|+no w:|+rethin
  - weight: 0.39
    features: >
      w:at+my w:bar w:collec+| w:conect w:confir w:editar+| w:empty w:escolh w:for+shaky w:monta
      w:mouse+| w:que+se w:say+no w:there+| w:togeth w:withou+mouse w:|+desenh w:|+monta
  - weight: 0.38
    features: >
      term:what_it_says? w:ask w:browsi w:build+that w:de+horari w:far w:have+eleven w:imposs
      w:invali+| w:land+on w:propos w:result w:see w:sync w:what+to w:|+turn
  - weight: 0.37
    features: >
      w:200+zoom w:alcanc+| w:app+feel w:at+200 w:builde+| w:dalton w:demai w:hint w:is+| w:land
      w:on+order w:pantal+para w:parall w:perceb w:rehaz+pantal w:shoppe w:slider w:solo w:somewh
      w:te w:usar w:word w:|+after w:|+dime w:|+recorr w:|+task
  - weight: 0.36
    features: >
      w:al+listad w:cart w:club w:cockpi w:cockpi+| w:dark w:desenh+| w:enviar w:grocer w:hambur+for
      w:it+take w:mask w:need+new w:pra w:reserv w:reword+them w:short w:tela+| w:timeli
      w:twelve+column w:what+s w:|+green w:|+mask
  - weight: 0.35
    features: >
      w:anade w:at+table w:bill+at w:como+| w:diner w:diner+split w:drag w:each+paying w:five w:give
      w:let+diner w:make w:mi+app w:mode w:movil+| w:opinio w:our+error w:own+phone w:pantal+de
      w:pedir w:someth+to w:start w:tap+to w:they+have w:though+they w:tipo w:when+they w:|+anade
  - weight: 0.34
    features: >
      w:achiev w:apart w:at+time w:borra w:confun w:donde w:entre w:feel+like w:five+sectio w:folk
      w:for+five w:is+pale w:llegad w:llegad+| w:mapa w:marca w:meno w:mislea w:morado w:or+hambur
      w:page w:pale w:pale+grey w:photog w:qualqu+coisa w:readab+for w:recien w:recien+llegad
      w:s+mislea w:status w:that+doe w:them+togeth w:treino w:wall w:what+might w:who+s w:wizard+for
      w:|+editor w:|+querem w:|+shop w:|+sin
  - weight: 0.33
    features: >
      w:al w:book w:build+them w:cita w:data+| w:decide w:desenh w:en+calend w:escape w:flippi w:for
      w:hesita w:idea w:instea+of w:journe w:loadin+| w:new w:no+hay w:not+see w:pantal+| w:porque
      w:proble+| w:quien w:stare w:tabela+de w:take+it w:task w:those w:today+s w:tour+| w:we+alread
      w:year w:|+bring
  - weight: 0.32
    features: >
      w:can+jump w:convid w:deep w:define w:do+editor w:draft w:easier w:from+their w:happen
      w:horari+| w:idea+only w:jump+anywhe w:lista w:losing w:match w:melhor w:nota+del w:numa
      w:only+keyboa w:or+do w:playwr+| w:printa w:redise+| w:side+compar w:thumb w:to+start w:toggle
      w:trip w:whole
  - weight: 0.31
    features: >
      manner:wish manner:wish? w:alcanc w:by+red w:could+blind w:demasi w:editor+for w:empty+list
      w:end+| w:entien+mejor w:expect w:find+export w:find+nothin w:from+acros w:nobody+find
      w:not+trust w:opinio+on w:player+| w:podcas+| w:print w:recipe+| w:shown+only w:they w:to+live
      w:tocar w:vea w:with+what w:|+ningue w:|+parent w:|+teache
  - weight: 0.3
    features: >
      act:mend>designs w:ajuste w:descon+| w:discon+| w:editar w:empeza+| w:entend w:everyo+s
      w:filter w:histor w:lay w:make+sense w:mandar w:musica+| w:profil w:read+| w:search
      w:shop+owner w:someon+with w:them+in w:too w:up w:what+should w:when+you w:where+it
      w:where+you w:you+group w:|+collec w:|+lay
  - weight: 0.29
    features: >
      act:make>documents w:comple+| w:de+produc w:filter+| w:fit w:for+podcas w:for+same w:forma+de
      w:game+s w:goe+in w:import+into w:indice w:it+is w:jump w:manage+| w:me+timeli w:node w:packet
      w:page+in w:precis+de w:querem w:quicke w:same+thing w:side+| w:some w:their+first w:timeli+to
      w:to+scrub w:to+you w:too+much w:town w:vez w:|+me w:|+quien w:|+redo w:|+unread w:|+visito
  - weight: 0.28
    features: >
      longer:12 w:aconte w:ad w:ajusta+| w:birthd w:cartao w:dale w:down w:each+module w:findin
      w:for+curren w:gettin+starte w:good+| w:icon+mean w:in+way w:inbox+| w:intent w:kanban+board
      w:librar+| w:module+s w:my+wall w:novo w:order w:para+mostra w:passo w:player w:pone
      w:progre+| w:quiosq w:red w:sabe w:saving w:stay+| w:to+read w:toca w:view+where w:|+are
      w:|+dale w:|+implem w:|+vamo
  - weight: 0.27
    features: >
      w:alread w:arrast+| w:care w:code+it w:como+se w:dime w:filtro+de w:five+second w:guided
      w:key+for w:landin w:landin+page w:mai+claro w:metron w:my+downlo w:navega w:page+with
      w:pode+ir w:pricin w:requir w:reveal w:revoga w:spelli+game w:split w:take w:to+book
      w:tour+for w:voiceo w:withou
  - weight: 0.26
    features: >
      act:compare>designs act:devise>findings longer:6 w:are w:change+how w:coming+back w:compar
      w:countr+| w:criar w:de+curso w:elija w:elija+que w:ello w:ello+| w:for+teache w:get+back
      w:mesa w:myself w:navega+| w:no+sabe w:ordem w:para+gerar w:paste+one w:pot w:projec
      w:projec+file w:remove+| w:rework w:social+| w:spot w:table+of w:them+so w:trust w:voce+organi
      w:want+to w:workou w:|+acros w:|+audio w:|+constr w:|+projec w:|+propos w:|+quiero
  - weight: 0.25
    features: >
      w:aplica+| w:around+| w:betwee w:clicka w:each+has w:featur+| w:folder+that w:idea+| w:jeito
      w:letra w:music w:ningue+acha w:on+anothe w:or+just w:pagar w:passo+para w:people+see w:phone
      w:plan w:pressi w:resche w:room+| w:second+| w:securi+tab w:sellin w:simpli w:single
      w:some+sort w:sort+that w:that+walk w:tre w:trocar w:usabil+do w:use+them w:yes w:yes+|
      w:|+escolh w:|+from w:|+simpli
  - weight: 0.24
    features: >
      w:around w:as+first w:choose+| w:consol+| w:de+interf w:defini+| w:descon w:discon w:down+|
      w:empty+dashbo w:find w:for+no w:for+second w:fotogr w:fotogr+| w:grey w:into+step w:is+not
      w:myself+| w:not+finish w:nota+| w:person+s w:por+que w:power+user w:put+in w:rewrit+them
      w:search+find w:sem+querer w:sensib+first w:single+page w:there w:top+| w:turnin w:two+|
      w:usabil+| w:walk+throug w:would+be w:|+arrow w:|+button w:|+everyt w:|+fix w:|+flag
      w:|+invite w:|+painel w:|+stored w:|+you
  - weight: 0.23
    features: >
      manner:and_build_it manner:and_build_it? term:flows_and_states terms:3 w:abre+app w:anywhe
      w:app+pela w:corner w:day+| w:desliz w:diario w:doc+| w:help+people w:it+again w:les w:let
      w:listad w:listad+de w:lleval w:make+app w:make+me w:match+| w:natura w:one+of w:operat
      w:orient w:papel+| w:pela w:pensam w:plain w:proper w:recorr w:reorde+| w:schedu w:servid+con
      w:show+me w:that+fail w:theme w:track+| w:when w:why+| w:wiki+| w:|+as w:|+depend w:|+lleval
      w:|+out w:|+pensam
  - weight: 0.22
    features: >
      w:add+them w:alert w:ante+de w:carer w:carer+who w:con+permis w:confli w:could+not w:countr
      w:d+like w:de+agenda w:de+integr w:desist w:evalua w:extern w:filtro+por w:for+later
      w:gantt+view w:get+in w:group+them w:guest w:helpin w:i+have w:in+place w:it+all w:launch
      w:mum w:my+mum w:nobody+can w:on+empty w:one+out w:only+by w:permis+por w:produt+| w:raw
      w:se+puede w:sensib+| w:someth w:somewh+sensib w:tab+| w:table w:their+defaul w:to+kick
      w:todo+| w:visito w:we+say w:week+| w:|+big w:|+de w:|+first w:|+mira w:|+on w:|+replac
  - weight: 0.21
    features: >
      act:examine>term manner:vague+ w:algum w:aponta+proble w:app+de w:be+able w:blanco+|
      w:confus+| w:curso w:daily+| w:dashbo w:deberi+verse w:depend+do w:design+it w:dialog+|
      w:easier+to w:empeza w:flujo w:get w:integr w:ir w:kick w:mejor w:no+distin w:not+tell
      w:one+long w:our+menu w:out+how w:permis w:permis+| w:place w:recoge w:requir+|
      w:second+person w:see+each w:should+open w:specif w:staff w:stream+| w:taking w:today w:top
      w:vamo w:verse w:with+everyt w:|+patien
  - weight: 0.2
    features: >
      act:ask>decisions w:add+comman w:answer+| w:appoin w:be+nice w:bem w:carpet w:come+from w:con
      w:could w:de+trocar w:detail+| w:device w:diff+| w:empty+| w:enough w:everyt w:fail+if w:gerar
      w:get+lost w:grant w:habit w:hazlo w:househ w:hurt+| w:is+so w:key+| w:linear w:more+social
      w:musica w:na+pagina w:nobody+notice w:non w:obviou w:our+user w:pin w:podcas w:proble
      w:produc+| w:puede+hacer w:querem+que w:reescr+mensaj w:ruta w:salvo w:see+first w:site
      w:someth+about w:starte w:table+| w:they+are w:time+in w:usable w:usuari+no w:week w:wiki
      w:would w:|+con w:|+cronom w:|+hazlo w:|+move w:|+pueda
  - weight: 0.19
    features: >
      w:annoy w:annoyi w:area+do w:de+inicio w:deveri w:doctor w:em+vez w:failed+| w:grafic w:group
      w:identi+| w:implem+| w:it+so w:label+| w:layer+| w:like+it w:markdo+| w:me+how w:more+|
      w:nest w:on+it w:pres w:produt w:que+entra w:report+builde w:should+nest w:social w:sugges+how
      w:them w:them+into w:though w:transa w:tree+| w:what+each w:zoom+para w:|+attend w:|+muestr
      w:|+quero w:|+talk
  - weight: 0.18
    features: >
      act:alter>other act:write>checks w:acros w:algun w:anyone+| w:approv+| w:ask+| w:back+in w:d
      w:destin w:enable+| w:error+| w:everyb+| w:expose+| w:forma w:gettin w:give+teache w:guia+para
      w:hace w:how+my w:i+give w:implem+it w:in+it w:integr+| w:leg w:leg+| w:mesmo w:move
      w:new+owner w:next w:next+to w:next+| w:nice+| w:not+exist w:notice w:one+at w:open+on
      w:option+for w:our+dialog w:para+quem w:pasta+por w:proxim w:puedan w:redo w:retire w:s+right
      w:sem w:servic+return w:settle+| w:sola+| w:that+follow w:theme+| w:to+add w:tree w:would+look
      w:|+ante w:|+decide w:|+host w:|+reorga w:|+si w:|+test
  - weight: 0.17
    features: >
      act:settle>term w:able w:able+to w:all+way w:ante w:antigo+| w:app w:around+for w:back+office
      w:carrin+| w:choosi w:compar+table w:custom+ask w:de+markdo w:defaul w:define+que w:dele+|
      w:each+team w:easy w:fix w:for+good w:for+real w:grid w:here+| w:how+i w:inicia+| w:into+three
      w:job w:just+one w:loadin w:mapa+de w:mejora w:more w:mum+could w:para+elegir w:pick+| w:pode
      w:point+out w:quem w:rather w:rather+than w:regrou+it w:respon w:sabe+por w:ship w:show+them
      w:sketch+it w:spelli w:staff+can w:submit+| w:suppli w:talk+me w:that+all w:three+step w:till
      w:to+build w:toast w:toolba+| w:unread w:versao+| w:who+lost w:withou+losing w:would+you w:yet
      w:yet+| w:you+| w:your w:|+go w:|+make w:|+mejora w:|+or w:|+pause w:|+reader w:|+somewh
  - weight: 0.16
    features: >
      act:prove>other w:alongs w:applic w:applic+| w:collec w:contra w:daily w:diario+de w:error+del
      w:esse w:go+from w:handle w:hold+one w:includ+| w:is+printe w:kiosk w:lado+| w:langua
      w:leitur+| w:lista+vazia w:matter w:matter+| w:me+honest w:mean+| w:meno+de w:minha+nota
      w:newcom+get w:nice w:one+page w:path w:patien w:pointe w:replac w:result+is w:review
      w:screen+from w:scrub w:should+see w:so+they w:sync+| w:thi+| w:to+draw w:twice+| w:user
      w:want w:where+i w:which+part w:white+page w:|+aponta w:|+can w:|+curren w:|+falta w:|+follow
      w:|+label w:|+our w:|+put w:|+sem
  - weight: 0.15
    features: >
      act:settle>other last:ask w:agent w:agrega w:apaga w:api+key w:audio w:audiob w:clicki
      w:column+in w:conten+| w:cost+| w:cursor+| w:dalton+| w:defini w:downlo w:downlo+|
      w:empty+state w:en+mapa w:enough+to w:failed w:falta w:faz w:first+time w:for+right w:for+when
      w:glucos w:hit w:in+our w:integr+test w:is+off w:judge w:judge+whethe w:keep+asking w:la
      w:la+| w:land+in w:mark w:mira w:mistur w:mode+that w:motiva w:music+player w:newcom w:ningun
      w:noise w:noise+| w:or+right w:page+so w:passo+| w:people+| w:podcas+player w:postgr+|
      w:put+togeth w:que+client w:que+produt w:red+| w:resear w:runner+want w:s+| w:securi
      w:sideba+| w:song w:space w:space+| w:ten w:tester w:throug+it w:to+run w:todo w:top+of w:u
      w:who+they w:with+keyboa w:|+agrega w:|+arabic w:|+archiv w:|+avalia w:|+coloca w:|+groupe
      w:|+judge w:|+runner w:|+warn
  - weight: 0.14
    features: >
      act:alter act:make>other field:localisation? w:antigo w:archiv+or w:attend w:away w:be+found
      w:board+usable w:bottom+| w:break+it w:can+not w:chave+de w:cold w:cold+| w:commit w:confir+|
      w:consol w:dele w:diff w:entry w:expens+| w:fica w:for+remapp w:found+| w:front+| w:histor+tab
      w:in+| w:is+shown w:item+| w:kit w:layout+| w:link+is w:make+kanban w:me w:minha w:month
      w:music+| w:nota w:nothin+| w:on+small w:only+room w:or+hide w:pairin w:prefer+| w:proces+de
      w:pupil+| w:quem+abre w:remapp w:reward w:self w:sentid w:should+become w:sixty w:sketch+how
      w:so w:sola w:stretc w:sugges+friend w:tabela w:transa+| w:use+thi w:wallet w:was w:watch
      w:welcom w:what+doe w:where+are w:|+add w:|+chart w:|+many w:|+mis w:|+reques w:|+shared
      w:|+work
  - weight: 0.13
    features: >
      act:alter>findings w:about+it w:acros+all w:algo+que w:alone w:alone+| w:area+| w:browse+|
      w:bulk w:client w:da+loja w:de+carreg w:delete+for w:delive w:depth w:donati w:donde+dueno
      w:entra w:filter+by w:fresh w:happen+in w:hittin+wrong w:in+header w:in+log w:in+memory
      w:into+order w:it+possib w:just+add w:know+what w:lay+out w:left+| w:line+on w:log w:mayore
      w:mayore+no w:mood w:my+hand w:new+user w:one+column w:online w:pantal+donde w:partit w:printe
      w:rearra w:receip+is w:recove w:rellen w:reorde+playli w:right w:sale+| w:say+she w:school+|
      w:scope w:second w:signed+in w:someon+who w:stored+| w:they+can w:to+find w:to+say w:went
      w:|+cancel w:|+clicki w:|+defaul w:|+define w:|+delive w:|+explai w:|+restru w:|+scope
      w:|+solo w:|+sugges
  - weight: 0.12
    features: >
      manner:vague manner:vague? w:add+second w:ajusta w:amigo w:aponta w:asking+| w:at+thi w:backen
      w:both+side w:called w:cart+| w:cashie w:coloca w:como+deberi w:config+file w:conta+| w:cron
      w:de+devolu w:design+| w:do+someth w:do+| w:each+role w:editen w:ella w:em+toda w:eu w:failur
      w:fix+it w:fluxo w:for+that w:four w:groupe w:groupe+by w:guia w:have+no w:hurt w:i+d
      w:instea+| w:it+sound w:json+| w:lay+it w:ll w:mapa+| w:mode+| w:not+be w:nuevo w:ok
      w:one+invoic w:or+plain w:overha w:planne w:read+from w:receta w:restau+| w:sai w:scroll
      w:se+vea w:should+look w:size+| w:split+| w:spread+| w:startu+| w:stat w:state+| w:stream
      w:sugges w:tip w:under w:waitin w:warn w:webhoo w:well w:what+will w:where+to w:|+ajusta
      w:|+cashie w:|+entreg w:|+get w:|+merge w:|+overha w:|+pick w:|+sync w:|+three
  - weight: 0.11
    features: >
      act:alter>checks act:prove object:findings w:abre w:accoun w:allow+many w:along w:amount+|
      w:are+stored w:are+you w:blanco w:browse+test w:by+step w:comple w:crea w:custom+| w:de+montag
      w:de+public w:decoup w:delete+thing w:descob+que w:en+blanco w:escolh+de w:fit+for w:flask
      w:flujo+de w:format+de w:from+| w:gasto+| w:glove w:glove+| w:goe+| w:grafic+de w:grocer+|
      w:hueco w:into+someth w:is+allowe w:it+lose w:it+one w:leitur w:list+way w:mayor w:mi w:montag
      w:montag+| w:muda+modelo w:nem w:networ+| w:newlin+| w:no+| w:number+in w:of+our w:of+their
      w:only+on w:opinio+only w:option w:out+what w:parent+portal w:passe w:paste w:pause w:paying
      w:pedido+| w:pictur+| w:planni w:preset w:preset+| w:previe w:previe+pane w:propos+|
      w:quai+dado w:quero w:quote w:re w:reacha w:reorga w:right+| w:room w:scope+it w:search+box
      w:see+| w:she w:show+blank w:someho w:someho+| w:sqlite w:sqlite+| w:step+by w:that+panel
      w:they+see w:though+it w:toggle+| w:turn w:unlock+| w:use+| w:veze+| w:wear w:wear+glove
      w:were w:what+parent w:white w:with+shared w:with+someth w:you+sure w:|+crea w:|+decoup
      w:|+descob w:|+failed w:|+i w:|+point w:|+publis w:|+resear w:|+signup w:|+staff w:|+vista
      w:|+wareho
  - weight: 0.1
    features: >
      last:devise w:200 w:agenda+em w:al+lado w:algo w:are+not w:asked w:avalia w:board+| w:breadc
      w:carreg w:change+it w:clue w:clue+what w:contac w:contra+por w:cope+| w:cria+tela w:cuenta+|
      w:de+error w:dia+del w:doe+not w:door w:due w:en+json w:enable w:end+in w:entra+| w:es
      w:escala w:escola w:export+featur w:feedba w:follow w:for+choosi w:gente+no w:handin w:high
      w:hotel w:i+only w:impost w:impost+| w:in+five w:in+projec w:into+proper w:is+back w:it+easy
      w:it+feel w:it+go w:it+was w:just w:livre w:lobby w:lost w:make+them w:margin w:mensaj+de
      w:migran w:my+eye w:no+clue w:notice+| w:numeri w:on+their w:one+handed w:own+| w:owner+|
      w:para+client w:partir w:passo+passo w:please+| w:priori+| w:publis w:que w:realis w:report
      w:restru w:screen+work w:seed w:sell+| w:seria w:share+dialog w:should+get w:should+we
      w:side+of w:sort+out w:statem w:table+is w:their w:to+see w:tree+in w:twelve w:type+| w:vazia
      w:vuelta w:while w:wizard+| w:wrong+way w:|+config w:|+lab w:|+migran w:|+necesi w:|+over
      w:|+por w:|+seria w:|+tablet
  - weight: 0.09
    features: >
      w:ano+| w:ask+first w:at+end w:audit+| w:avalia+se w:backwa w:backwa+| w:behalf+|
      w:betwee+page w:bookin+| w:busca+nao w:close+it w:como w:como+voce w:con+teclad w:coveri
      w:creati w:critiq+it w:de+diez w:demai+| w:demo w:desenh+fluxo w:do+carrin w:docume+| w:dos
      w:dot+| w:during w:emoji w:en+dos w:enforc w:enforc+it w:engine+from w:enlace+magico w:fewer
      w:fewer+| w:filesy w:finger w:flood w:for+api w:friend w:haircu w:inicio w:into+one w:is
      w:is+full w:it+for w:it+from w:it+obviou w:lectur w:lesson w:magico w:mark+| w:mis w:mostra
      w:newsle w:no w:no+idea w:nuevo+| w:office w:one+short w:parent+should w:pista+| w:previe+|
      w:princi w:printe+| w:propos+how w:public+| w:que+ningue w:quiero w:s+mark w:se+perde
      w:sense+to w:should+pickin w:solo+con w:staff+wear w:startu w:state+for w:subjec w:subjec+|
      w:switch+to w:teclad w:teclad+| w:tempor w:text w:that w:that+only w:throwi w:to+left
      w:toda+as w:trimme w:vez+| w:veze w:wareho+staff w:way+of w:where+would w:which+are w:will
      w:|+card w:|+codigo w:|+cuando w:|+descri w:|+driver w:|+empty w:|+enforc w:|+five w:|+in
      w:|+loggin w:|+somebo w:|+sustit
  - weight: 0.08
    features: >
      act:devise>other act:devise>requirements w:amigo+| w:any w:are+we w:at+glance w:baffli
      w:can+read w:casa+| w:coding+| w:coming w:como+funcio w:conten w:could+it w:crea+pantal
      w:custom+say w:de+desfaz w:de+ler w:decide+que w:delay w:desfaz w:dueno w:easy+to w:en+paso
      w:encryp+sync w:entre+amigo w:forty+minute w:get+rid w:gimnas w:grey+| w:handbo w:handed
      w:handed+| w:in+device w:intera w:kick+one w:laptop+is w:loggin w:mes+| w:my+note w:naviga+|
      w:no+se w:not+work w:occasi w:one+or w:one+settin w:only+red w:outra w:para+escolh
      w:people+need w:pon w:possib+| w:prefer w:primar w:primei+versao w:pupil w:que+faz w:que+|
      w:reorga+| w:report+back w:rid w:rid+of w:se+perdem w:serve w:should+they w:sleep+timer
      w:small+screen w:so+thing w:streak w:stumbl w:stumbl+| w:suit w:their+signed w:thinki w:tired
      w:to+any w:twice w:under+ten w:usable+with w:user+can w:ven w:visibl w:visual w:voce w:vue
      w:what w:what+are w:why+doe w:wrong w:wrote w:zone w:|+break w:|+encryp w:|+pon w:|+short
      w:|+today w:|+voiceo
  - weight: 0.07
    features: >
      act:alter>term object:decisions w:80 w:aa+| w:act w:admin+admin w:after+each w:allow
      w:along+with w:arma w:at+first w:baixar w:behalf w:budget w:check w:child w:child+s w:cmd
      w:co+op w:column w:con+codigo w:con+prueba w:connec w:cuenta w:curren w:depart w:dialog+where
      w:differ+| w:do+formul w:do+not w:else+s w:em w:en w:enough+for w:entra+no w:especi+|
      w:every+revisi w:factor w:find+where w:flag w:for+my w:for+shift w:give+people w:glance+|
      w:how+it w:in+cart w:inicio+| w:keep+every w:keep+sellin w:leak+| w:least w:librar w:libro
      w:libro+puede w:lista+de w:live+| w:mirar w:mis+amigo w:multi w:ningue+sabe w:no+accoun
      w:no+topo w:non+techni w:notifi w:on+one w:op w:outgro w:over+| w:page+for w:para+que w:passpo
      w:passwo+page w:playli w:please w:proces+| w:produc w:prompt w:prueba+| w:quanti+| w:que+fica
      w:que+hacer w:queda w:queda+fuera w:quem+usa w:removi w:revisi+of w:semana w:set+|
      w:short+step w:should+do w:solo+diagno w:some+of w:sound+| w:sql w:starti w:style w:su
      w:subcom w:sure w:tem w:than w:that+say w:they+be w:they+were w:to+feel w:to+postgr w:topo
      w:track w:transf w:ve+outgro w:vuelve w:wcag w:wcag+aa w:with+its w:with+my w:with+screen
      w:with+separa w:|+arma w:|+arregl w:|+close w:|+colour w:|+count w:|+docker w:|+downlo
      w:|+each w:|+every w:|+faz w:|+its w:|+link w:|+order w:|+record w:|+screen w:|+select
      w:|+step
  - weight: 0.06
    features: >
      act:alter>decisions act:devise>decisions field:databases+ field:outside_services+ w:are+done
      w:are+| w:as+button w:aviso+de w:basket+| w:biblio+| w:bill w:branch+| w:by+one w:can+be
      w:can+drop w:cli w:custom+to w:dado w:delete+| w:demo+| w:develo w:differ w:do+client w:dotdot
      w:editin w:entera w:eviden+| w:expens w:eye+| w:fila+de w:file+name w:fill+in w:flaky+| w:food
      w:for+free w:for+people w:game w:go+on w:green w:hardco w:how+other w:import+take w:invoic+|
      w:it+throug w:lab w:last+week w:like+| w:log+| w:look+for w:media w:member w:minuto+| w:moro
      w:mqtt w:nothin w:nothin+is w:nova w:on+projec w:one+run w:or+should w:ou w:outlin w:packag+to
      w:part w:path+to w:propon+como w:queue w:react+| w:real+| w:recent w:report+| w:resize
      w:restar w:retrie+| w:right+in w:save+| w:school w:script+that w:separa+| w:serve+para w:seu
      w:severa w:shop w:shorte w:sleep w:swatch w:table+to w:take+forty w:team+s w:test+that
      w:text+is w:to w:type w:versao w:vez+que w:voiceo+read w:we+d w:we+need w:week+s w:when+we
      w:with+it w:with+swatch w:with+their w:work+out w:|+allow w:|+error w:|+lexer w:|+nightl
      w:|+outlin w:|+phone w:|+precis w:|+removi w:|+sincro
  - weight: 0.05
    features: >
      manner:later manner:later? w:accept+criter w:accoun+is w:amount w:anythi+in w:aviso
      w:banner+is w:beginn w:bill+| w:blow w:blow+up w:buscar w:can+still w:catego w:chave w:clara
      w:clara+| w:cli+s w:coding w:compos w:could+do w:cronom+| w:dado+| w:descob w:deve w:diagno
      w:did w:diez w:e+melhor w:eleven w:esa+pantal w:explai w:fail+about w:failin w:featur w:fechar
      w:feel+on w:flat w:flatte w:folder+or w:for+them w:force w:friend+| w:has+old w:have+look
      w:histor+| w:huge w:icono+de w:in+after w:in+for w:in+review w:ins w:is+dead w:it+with
      w:just+your w:landlo w:leer w:leitor+de w:lettin w:limit+| w:linea w:list w:listin+page
      w:live+previe w:look+| w:marcar w:middle w:modelo+de w:much w:name+| w:never+reconn w:no+login
      w:num w:nunca w:on+first w:on+what w:opinio+| w:other+is w:paso+para w:paso+paso w:pdf+|
      w:people+do w:propia+base w:real w:receip+to w:reconn+once w:redond+| w:refaz+tela w:retrie
      w:s+only w:scan w:sell w:share+one w:siempr w:siempr+| w:signup w:someon+to w:sort+parame
      w:still+get w:straig w:studen w:sustit w:tell+which w:ten+minute w:their+phone w:there+s
      w:thermo w:to+keep w:to+my w:to+new w:to+reorde w:tool w:tutori+| w:up+mid w:van w:vouche
      w:wait w:what+happen w:with+way w:work+with w:workfl w:would+| w:|+2 w:|+end w:|+es w:|+fake
      w:|+leitor w:|+modelo w:|+panel w:|+prepar w:|+requir w:|+servic w:|+tem
  - weight: 0.04
    features: >
      act:write>term w:1+4 w:2024 w:43 w:access+| w:accord w:active w:add+automa w:adicio w:after+i
      w:are+they w:back w:before+anyone w:behave w:behind w:bindin w:box w:bring+it w:busca+provee
      w:chapte w:checkl w:cloud w:compil+| w:consul+| w:conver+existi w:count+is w:ctrl w:de+espera
      w:de+leer w:de+saldo w:decent w:depend w:diagra w:diagra+| w:dialog+for w:difere w:distin
      w:each w:enviro+variab w:escrit+| w:existi+one w:fallan w:faz+sentid w:featur+for w:few+short
      w:file+has w:gasto w:giant w:gzip w:handov w:have+it w:holdin w:how+long w:i+remove w:id+|
      w:in+level w:in+readme w:infini+scroll w:it+would w:join w:just+tell w:keep+it w:last+token
      w:lexer+drop w:look+like w:low+| w:mai w:mail w:me+every w:meant w:motori w:mundo+|
      w:my+accoun w:nadie+encuen w:nao+tem w:need+it w:next+month w:no+traili w:not+compil w:npm
      w:obviou+| w:one+set w:only+me w:open+app w:ought w:ought+to w:para+movil w:para+pedir
      w:passa+ter w:pedind w:perde w:planne+| w:pleasa w:por+mes w:possib w:propia w:provee+de
      w:que+ya w:querer w:read+our w:recipe w:redond w:rework+it w:route+| w:s+going w:s+least
      w:se+quedan w:seat w:send+it w:senha+do w:servic+worker w:shape w:shippi w:show+| w:signed
      w:sobe w:some+kind w:somem w:stay+apart w:su+propia w:teache+say w:teache+| w:tenga w:tenga+su
      w:test+for w:teste+de w:text+on w:thi+one w:thinki+they w:three+differ w:throug+what
      w:to+field w:to+regist w:to+talk w:togeth+| w:toggle+in w:token+when w:tracke w:traili+newlin
      w:turma w:turma+| w:typing w:until w:up+how w:using w:whatev+you w:when+file w:who+see
      w:window+| w:word+for w:wordin+| w:workin w:ya w:you+are w:|+adicio w:|+choosi w:|+cuenta
      w:|+docume w:|+filter w:|+hay w:|+hoy w:|+output w:|+pagina w:|+split w:|+tela w:|+their
      w:|+time w:|+withou w:|+word
  - weight: -0.04
    features: >
      act:describe>decisions act:devise>checks act:write>other field:dependencies+
      field:embedded_systems+ field:machine_learning field:search_engines field:search_engines?
      w:2+gb w:8 w:80+000 w:about+one w:about+them w:accept+on w:aceite w:adapte w:adding w:again+|
      w:agente w:al+cambia w:al+reve w:all+in w:almace+| w:alread+have w:alread+| w:aluno w:androi+|
      w:animat w:answer w:aos+pouco w:apagar w:api+para w:approv+their w:aqui w:are+in w:around+leap
      w:arregl+| w:as+is w:assess w:assina w:assume+one w:at+99 w:at+our w:at+| w:author+|
      w:automa+check w:autome w:averig w:back+end w:backof+| w:banner w:based w:basket w:bateri
      w:before+we w:behind+| w:bill+double w:blurry w:botao w:bought+sofa w:bounda+| w:branch
      w:brief w:bug+| w:busca w:buscad w:button w:button+is w:cadena w:cadena+de w:caduqu+|
      w:cambio+| w:can+charge w:canva w:cenari w:cero+| w:certo w:changi w:ci+| w:claim+| w:clase
      w:classe w:clippy w:cloudf w:cobra w:cobrar+| w:collab w:comma w:comple+en w:convie
      w:correo+de w:crafte w:crate+| w:critiq+thi w:cuando+se w:cumple w:custom+record w:dame
      w:date+for w:de+baja w:de+cada w:de+descar w:de+imagen w:de+plano w:de+segura w:de+sistem
      w:defect w:dejamo w:depend+on w:descri+how w:device+| w:devolu+| w:devolv w:dia+en w:digit
      w:dist w:distin+| w:django w:dni w:do+agenda w:do+modulo w:do+sistem w:docstr+| w:doe+anythi
      w:doe+what w:doi w:dollar w:domini w:domini+| w:donde+deberi w:dos+pacien w:down+in
      w:downlo+withou w:driven w:earn w:employ w:en+capa w:en+manual w:en+navega w:en+servid w:en+su
      w:enemie w:entra+en w:entran w:entreg+| w:envio+de w:erro w:estado w:estoqu+| w:estour w:eval
      w:evalua+| w:evento+| w:every+table w:ex+funcio w:existi+archit w:eye w:fail+on w:faster
      w:favico+404 w:favor+| w:feedba+| w:ficou w:fila+entre w:findin+only w:finish+| w:firing+on
      w:first+versio w:fixa w:fixed w:flag+| w:float+in w:for+more w:forum+| w:fosse w:frankf
      w:from+back w:from+my w:full+name w:game+is w:gera w:get+me w:gibber w:gitign+| w:go+for
      w:grado w:guarda+histor w:gues w:hacer+que w:half+my w:have+three w:heic w:heic+|
      w:hittin+send w:home+| w:hora w:hosted+instan w:how+could w:how+module w:http+client w:http+|
      w:i+click w:i+use w:idea+into w:if+so w:image+in w:imagen w:implem w:in+browse w:in+each
      w:in+frankf w:in+june w:in+proces w:in+schedu w:in+virgin w:incogn w:indepe+| w:ini w:input+|
      w:instru+for w:interf+| w:into w:into+its w:into+ticket w:ios+| w:iphone w:is+empty w:is+left
      w:is+our w:is+right w:it+really w:it+stay w:it+work w:its+name w:just+make w:just+verdic
      w:keep+going w:langua+| w:lanzam w:let+you w:lib w:line+functi w:link+sent w:link+to w:link+|
      w:list+them w:loan w:look+blurry w:loop+| w:lower+than w:make+thi w:making+their w:manual+|
      w:maplib w:maplib+para w:march w:marco w:market+where w:meant+for w:menu+| w:meta w:meu+jogo
      w:midnig w:minimo w:minu w:mira+que w:monito w:move+all w:move+over w:moveme w:mundo
      w:my+machin w:need+printa w:need+their w:new+one w:ni+se w:night+| w:nightl+batch w:no+way
      w:none+| w:nosotr w:not+do w:not+instal w:not+though w:nota+fiscal w:now w:of+item w:of+one
      w:off+| w:on+any w:on+as w:on+last w:on+login w:on+raspbe w:on+server w:on+| w:once+if
      w:one+binary w:one+you w:opinia w:our+custom w:our+five w:our+pdf w:out+there w:outro+|
      w:overwr w:own+expens w:pacien+| w:padre w:pagina+| w:papel w:para+conver w:para+tre
      w:parall+| w:pas+| w:passwo+reset w:pay+for w:pdf+librar w:perder w:petici+de w:photo+are
      w:picker+for w:pile+up w:pixel+lower w:plug w:por+correo w:por+defect w:porfa w:porfa+|
      w:port+whole w:postin w:pouco w:pouco+| w:power w:prd w:probar+ante w:proces+memory w:propri
      w:protob w:protob+| w:provin w:pueda w:que+dejamo w:que+es w:que+nao w:que+paso w:quem+foi
      w:quero+opinia w:reachi w:readme+| w:recipe+site w:record+| w:redact w:redux+with w:refato
      w:regist w:regist+| w:remind+schedu w:renew w:reopen w:replac+it w:replac+redux w:replac+|
      w:report+out w:repres w:reprod w:reques w:reques+for w:requis+| w:resear+how w:restau+backup
      w:restor w:retorn w:retry+failed w:reve w:revoki w:roto w:rough w:rs+| w:run+three
      w:runboo+for w:s+email w:s+just w:s+no w:s+pupil w:s+there w:s+worst w:saber w:safe+to w:saida
      w:same+behavi w:second+one w:sei w:seller+| w:semana+| w:semico w:send+code w:separa+dato
      w:sessio+timer w:set+of w:setup w:ship+| w:shoppe+| w:should+each w:show+up w:shuffl w:signat
      w:sitema w:skippe w:sleep+| w:slice+| w:smalle+versio w:smoke w:sofa w:sofa+for w:sort+them
      w:ssh w:story w:stray w:su+cuenta w:suppos w:suppos+to w:sus w:swap+it w:t w:take+over
      w:telefo+de w:telefo+| w:temp w:temp+file w:test+de w:test+it w:test+plan w:text+file
      w:that+expire w:that+part w:that+two w:that+work w:their+accoun w:they+arrive w:thi+thing
      w:thread+into w:three+week w:thrott w:throug+wall w:tiempo+| w:timest w:to+anyone w:to+friend
      w:to+gitign w:to+gues w:to+our w:to+renew w:to+servic w:to+shoppe w:to+single w:todo+mundo
      w:trae w:train w:trocad w:turno+| w:two+mainta w:two+week w:undern w:unico w:uns w:up+after
      w:up+again w:up+by w:usado w:use+someth w:utc w:util w:valida+| w:value+yaml w:vazia+|
      w:verdad+| w:verdic+| w:vierne+| w:virgin w:virgin+| w:vivir+logica w:volume w:vs w:walled
      w:walled+off w:we+got w:we+launch w:we+lose w:we+pay w:we+want w:week+before w:weird
      w:what+you w:when+key w:whethe+it w:whethe+there w:which+scenar w:who+could w:who+type
      w:with+semico w:with+that w:with+unit w:would+trip w:wrappe+| w:you+get w:you+try w:|+adapta
      w:|+alguem w:|+assert w:|+baixa w:|+bateri w:|+comput w:|+cookie w:|+dame w:|+deixa w:|+descue
      w:|+donde w:|+draft w:|+editar w:|+emplea w:|+enemie w:|+escrib w:|+everyw w:|+findin
      w:|+friend w:|+home w:|+issue w:|+keepin w:|+librar w:|+meu w:|+people w:|+redact w:|+redi
      w:|+refere w:|+reopen w:|+reset w:|+review w:|+revoki w:|+round w:|+saving w:|+sensor
      w:|+shuffl w:|+snapsh w:|+splitt w:|+stagin w:|+total w:|+traili w:|+typo w:|+update
  - weight: -0.05
    features: >
      act:ask>findings field:operations+ field:system_structure+ w:1+| w:30 w:40+000 w:5+|
      w:aceita+| w:acros+whole w:add+docstr w:add+median w:adr w:agenci w:agent+| w:also w:altern
      w:am w:anadir w:aparte+| w:app+talk w:append w:archit+list w:arm64 w:arquit+de w:as+opcoe
      w:ask+to w:asking+for w:at+anothe w:aula w:ayudam w:backen+| w:be+forgot w:become
      w:before+launch w:best w:best+| w:bigges w:binary w:binary+| w:blocki w:bom w:booked+|
      w:bookma w:both+use w:busine+rule w:call+in w:can+do w:can+get w:can+tell w:can+try w:cero
      w:chat+| w:check+that w:check+| w:click+it w:clinic w:clock+| w:clone w:clone+| w:cluste+|
      w:code+come w:color+in w:com+acesso w:comerc+| w:como+restau w:compos+file w:compro+para
      w:comput+| w:comum w:convie+para w:copia+| w:copie+of w:cost w:could+one w:count+as w:crate
      w:criter+| w:cuaren w:cuaren+petici w:cypres w:da+conta w:date+picker w:de w:de+base
      w:de+grafic w:de+otro w:debe w:deberi+poder w:deposi w:desenh+arquit w:direto w:disena+|
      w:do+everyt w:do+what w:do+you w:docume+clone w:done w:draw+line w:eight w:en+produc
      w:end+from w:end+of w:entre+servic w:enviro+| w:escrev+teste w:estamo w:estamo+mandan w:estima
      w:exactl w:exchan w:fake w:fake+clock w:fala w:file+to w:find+it w:fiscal w:fish w:fish+comple
      w:fixtur w:foi+entreg w:for+four w:for+handwr w:for+me w:forget w:fork w:format w:free+weeken
      w:from+enviro w:from+one w:from+us w:full+text w:fun w:fuzzy+matchi w:gatewa+| w:gem w:get+it
      w:get+us w:gitign w:global+single w:go+with w:goe w:good+enough w:gorele w:gorele+yml
      w:got+one w:graph w:guarda w:handwr+delive w:has+its w:have+| w:headle w:health+record w:helm
      w:helm+chart w:hold+about w:honest w:hook+it w:host w:hoster w:icone w:import+que w:import+|
      w:in+backgr w:in+gorele w:in+order w:in+spread w:input+would w:intere+| w:into+small
      w:into+troubl w:invite+link w:is+out w:it+let w:it+need w:it+ought w:it+ran w:it+under
      w:japane w:journa w:june+| w:lector+de w:lento w:librar+we w:lifeti w:lint w:locall w:locall+|
      w:logged+in w:lookin w:loyalt w:mano+| w:map+| w:mapbox w:maquin+| w:mb w:meno+| w:micros
      w:mine w:mis+| w:mixpan w:mixpan+| w:move+it w:move+to w:my+pi w:na w:na+pasta w:name w:nao+e
      w:need+tree w:newlin w:nos+| w:not+asking w:of+my w:of+old w:offlin+| w:on+refere w:on+using
      w:one+go w:one+table w:opcoe w:or+not w:ordina w:our+xml w:pacote w:pague w:panda w:para+nos
      w:paragr+| w:parcel+| w:parte+| w:partid w:pasan w:passar w:passar+por w:past w:path+|
      w:pequen+| w:place+| w:polar w:policy w:policy+| w:port+| w:portug w:prod w:projec+| w:protot
      w:prove+nothin w:prove+who w:puede+alguie w:que+implic w:que+isso w:quita w:rama+de w:random+|
      w:raspbe w:raspbe+pi w:read+only w:reconn+| w:refill w:refres+| w:refuse w:remove w:repeti
      w:result+| w:roubad w:runboo w:runtim w:s+file w:s+on w:saca w:sacar w:saem+com w:say+whethe
      w:scatte w:schema+| w:scheme w:script+| w:se+salta w:see+whethe w:segura w:self+hoster
      w:sendin w:sent+to w:serial w:serie+store w:server+| w:sessao w:sessao+de w:settin+| w:sh+|
      w:share+icon w:shared+core w:si+es w:single+| w:slip w:slow+| w:small w:so+quero w:someth+|
      w:split+it w:stagin w:still+mainta w:storie+| w:suite+| w:sum w:suport w:suppor+bundle
      w:swap+shift w:sync+comman w:tabela+| w:take+minute w:tapala w:tapala+| w:tarefa w:tecnic
      w:ten+| w:termin w:termin+| w:teste+do w:that+can w:that+go w:that+goe w:their+name w:them+for
      w:there+are w:tie w:tienda+| w:time+serie w:to+archit w:to+backgr w:to+mean w:to+ordina
      w:to+releas w:to+server w:to+stay w:todo+sistem w:told w:tomorr+s w:trade w:trava w:troca+|
      w:trocar+senha w:try+| w:undefi w:unknow w:up+| w:url+| w:uuid w:valor w:van+| w:vanish+|
      w:video+with w:vierne w:view+as w:visa w:visita w:vite+| w:walk+me w:walkth w:want+my w:we+do
      w:we+let w:weigh w:what+change w:what+could w:what+input w:what+our w:whethe w:which+should
      w:while+we w:with+differ w:worrie w:worst w:wrappe w:write+up w:you+click w:you+d w:|+addres
      w:|+ayudam w:|+barcod w:|+before w:|+boton w:|+browse w:|+ci w:|+column w:|+deja w:|+deskto
      w:|+fed w:|+forwar w:|+freela w:|+licenc w:|+lo w:|+mail w:|+mi w:|+nada w:|+name w:|+now
      w:|+onto w:|+ordena w:|+partne w:|+passa w:|+pressi w:|+procur w:|+qualqu w:|+quita w:|+revisa
      w:|+robo w:|+sectio w:|+someth w:|+studen w:|+sum w:|+tapala w:|+team w:|+tenant w:|+tie
      w:|+tracki w:|+true w:|+twilio w:|+under w:|+verify w:|+weigh
  - weight: -0.06
    features: >
      act:make>decisions act:make>findings act:settle>documents act:write act:write>requirements
      w:00+| w:16+| w:4+0 w:aba+de w:acesso+| w:adapta w:add+csv w:adivin w:afford w:after+my
      w:again w:aggreg w:ago w:ago+still w:agora w:aguant w:algo+| w:alguem+conseg w:alguna w:analis
      w:ano w:answer+in w:antigu+| w:any+way w:api+return w:aplica w:are+four w:are+our w:arredo
      w:artist+| w:as+differ w:asking+how w:at w:at+all w:at+checko w:atribu w:aument w:authen
      w:autori w:baja w:before w:beta+| w:blueto+| w:build+from w:build+next w:by+changi w:by+editin
      w:by+going w:by+| w:came w:can+have w:charac+| w:chatbo w:chunk+| w:clean+it w:close+tab
      w:code+so w:com+as w:com+mil w:comman+line w:commun+plugin w:compan+s w:compar+misma w:confor
      w:confor+suite w:conseg+fazer w:conseg+ler w:consol+log w:contad w:contra+| w:contri+al
      w:coordi w:cortam w:court w:cover+new w:covera+on w:creden w:cuadra w:cualqu w:cupon w:custom
      w:date+that w:day+they w:de+compro w:de+homolo w:de+migrac w:de+outra w:de+pagina w:de+portad
      w:de+proyec w:de+teste w:decide+| w:del+pie w:deploy+key w:descri+existi w:design+our
      w:deve+ficar w:dez w:dez+minuto w:dia w:direcc w:direcc+| w:dividi w:docume+clas w:door+|
      w:double+| w:ele w:else+is w:estar w:event+table w:everyw+| w:ex w:exif w:falar w:family w:faq
      w:fatura w:fatura+| w:favico w:fed w:fed+by w:ficar w:firmwa+| w:five+star w:flatma w:flight+|
      w:fold w:fold+them w:for+us w:for+year w:four+copie w:freela w:fronte w:funcio+sin w:gap
      w:gatewa w:german+| w:get+them w:going+straig w:greet w:hand+before w:handwr w:have w:help+me
      w:helper+| w:hidden+| w:histor+de w:hold+key w:home+page w:homolo w:hosted w:hypoth w:i+be
      w:id w:if+they w:img w:impres+termic w:in+new w:indexa w:indexe+| w:inform w:ingred+| w:instan
      w:intern+can w:interv w:invent+| w:is+free w:is+misspe w:is+one w:is+single w:it+goe
      w:it+right w:jumper w:launch+| w:let+us w:link+de w:list+what w:loaded w:locals+| w:log+you
      w:lost+their w:md+| w:me+your w:memory+| w:method w:minute+| w:misspe w:model+for w:move+from
      w:must+stay w:my+doorbe w:my+flatma w:my+front w:n w:near w:nearly w:negoci+de w:neighb
      w:no+downti w:no+nome w:no+one w:node+16 w:notebo w:of+its w:of+loadin w:of+visito w:only+find
      w:only+get w:opcion w:option+| w:orient+| w:oursel w:out+my w:out+of w:own+level w:oye
      w:packag+json w:pad w:passed w:passin w:patch w:pedido w:pequen w:perfil w:perfor w:perfor+|
      w:php w:pie+de w:pile w:pista w:pixel+off w:pixel+| w:plenty+of w:plu w:plugin+in w:podem
      w:podemo w:por+de w:posted w:progre+bar w:promis w:provid+s w:pueden w:que+cortam w:que+probar
      w:que+tocar w:quoted w:redeem w:redux w:refere+page w:referr w:relato w:relato+| w:rememb+me
      w:requis w:revisa w:risky w:robo w:role+so w:rompe w:router w:run+in w:s+member w:s+name
      w:s+one w:s+releas w:s+smalle w:s+still w:scrape w:se+pueda w:segred w:set+up w:severa+artist
      w:share w:should+keep w:should+two w:show+it w:si w:silenc w:since+upgrad w:snap w:solo+dime
      w:specia w:squash w:star+rating w:start+with w:stdin+| w:step+three w:store+| w:strate
      w:street w:suban w:subscr+| w:swap+| w:table+or w:tag w:tarde w:ten+year w:termic w:teste+|
      w:than+one w:that+happen w:that+must w:their+compan w:them+out w:think+it w:thread+|
      w:three+year w:throug+by w:to+anybod w:to+be w:to+config w:todavi w:today+| w:token+is
      w:traili w:transf+betwee w:troubl+page w:tunnel w:twilio w:unidad w:unidad+| w:valida w:vem
      w:vite w:volunt+need w:vpn w:we+ask w:we+ll w:we+print w:we+put w:web+blueto w:websit
      w:what+can w:what+else w:where+each w:widget+| w:with+depend w:with+each w:with+short
      w:with+us w:zero+when w:|+aument w:|+behavi w:|+blank w:|+bookma w:|+clean w:|+clear
      w:|+contri w:|+daemon w:|+encuen w:|+flip w:|+fold w:|+for w:|+form w:|+grafic w:|+guide
      w:|+intern w:|+ja w:|+logo w:|+map w:|+migrat w:|+mobile w:|+otra w:|+passin w:|+pedido
      w:|+plenty w:|+print w:|+proces w:|+produc w:|+progra w:|+pupil w:|+regist w:|+rewrit w:|+saca
      w:|+se w:|+sentry w:|+shift w:|+shortl w:|+spec w:|+stock w:|+substi w:|+tag w:|+that
      w:|+thing w:|+todo
  - weight: -0.07
    features: >
      act:mend>term w:1+0 w:100 w:a w:about w:admin+page w:age w:agreed w:ai w:al+cerrar w:altern+to
      w:angula+to w:aparte w:archit+| w:archiv+| w:are+just w:arrive+| w:as+altern w:as+foto w:async
      w:backof w:backup+| w:bad+is w:badly w:bring+in w:bun w:bus+| w:cada+uno w:callin w:cambio+de
      w:can+pull w:cerrar w:charge+custom w:chart+| w:claim w:clas+for w:clas+| w:code+with
      w:come+up w:commun w:compra w:con+sus w:consta w:contac+form w:conver+| w:coorde w:copie
      w:correc w:corrig w:cover w:covera+for w:crumpl w:cut+off w:cypres+| w:da+fila w:da+pra
      w:de+al w:de+ambien w:de+client w:de+compar w:decode w:delete w:deleti+thing w:descom
      w:design+token w:deslig+| w:differ+custom w:discou w:do+servid w:do+they w:doorbe w:downti
      w:downti+| w:draft+| w:drawn w:driver w:dry w:dry+run w:dua+pessoa w:dua+veze w:e+proble
      w:edit w:email+in w:end+date w:end+encryp w:enlace w:estoqu w:every+servic w:explic
      w:export+to w:favor w:faz+troca w:file+that w:five+tab w:fix+| w:flight w:flip w:font+|
      w:for+flight w:for+thi w:foto+dos w:from+angula w:front+door w:functi+| w:geocod w:get+at
      w:get+drawn w:get+to w:give+out w:going+back w:going+from w:guessi w:hacer w:hacer+| w:haga
      w:have+two w:he w:here w:hoster+need w:househ+| w:how+bad w:how+do w:how+often w:if+you
      w:in+betwee w:in+half w:in+ten w:inclui+| w:indexe w:intere w:ios w:is+being w:is+still
      w:is+two w:it+can w:it+first w:it+more w:javasc w:jogo w:june w:justif w:keyclo+| w:kotlin
      w:lancam w:last+one w:lector w:legacy w:list+of w:longer+exist w:lugar w:lune+| w:machin+|
      w:marked w:matchi w:matric w:may w:mentio w:merge+| w:migrac w:moment+| w:moved+betwee
      w:my+own w:nan w:neste w:new+tab w:no+lugar w:no+meu w:no+reason w:nossa w:not+reach w:note+to
      w:nothin+to w:object+| w:oculto w:odd+| w:of+us w:off+by w:often w:on w:on+disk w:on+friday
      w:one+free w:only+want w:only+what w:opcion+para w:or+cypres w:ordena w:order+by w:organi
      w:our+deploy w:our+front w:over+three w:overfl w:page+are w:paid+templa w:para+as w:parcel
      w:paying+| w:payrol w:people+sign w:playwr+or w:plugga w:point+at w:por+onde w:previo w:pro+|
      w:prueba+de w:pull+reques w:que+abre w:que+foi w:que+mis w:quero+so w:queue+| w:rail
      w:read+everyt w:recome w:recome+| w:rent w:rep w:resume w:return w:rewrit w:roda w:rss+feed
      w:saem w:say+| w:scenar w:sentry w:serve+them w:sessio+length w:seven+| w:shape+| w:shift+|
      w:should+try w:slice w:solved w:someon+has w:somewh+| w:spill w:src w:stage+| w:stay
      w:struct+for w:sube w:tab+togeth w:taggin w:take+its w:tambem+| w:tela+inicia w:test
      w:that+down w:that+no w:that+prove w:them+proper w:there+any w:they+never w:thi+on w:think+of
      w:three+copie w:thumbn+| w:tiempo w:tiene+que w:timeta w:to+double w:to+merge w:to+put w:toda
      w:token+| w:tomorr w:trust+it w:ts+| w:tsx w:typed w:used+| w:v2 w:variab+| w:variav+de
      w:ve+got w:verdic w:vet w:wake w:we+call w:we+could w:we+only w:we+re w:we+store w:what+would
      w:which+one w:with+empty w:with+exampl w:withdr w:withou+being w:would+it w:|+arquiv
      w:|+backup w:|+change w:|+come w:|+conver w:|+could w:|+cron w:|+deslig w:|+divide w:|+doe
      w:|+drop w:|+enlace w:|+explic w:|+extrac w:|+game w:|+handle w:|+here w:|+inform w:|+inject
      w:|+justif w:|+playwr w:|+port w:|+quai w:|+quando w:|+same w:|+serve w:|+sube w:|+trial
  - weight: -0.08
    features: >
      act:examine>findings act:make act:mend field:games field:interfaces_between_programs+
      field:security field:security? w:16 w:accide w:acha w:action+| w:actual w:agrega+salida
      w:alguma w:almace w:ao+mesmo w:badge+| w:be+using w:biblio+de w:built w:by+accide w:cambio
      w:carry w:carve w:caso+raro w:cedilh w:change+defaul w:childr w:cifrad w:circul+import w:climb
      w:clip w:cluste w:codigo+| w:compra+| w:conser+| w:convin w:cope w:core+| w:could+be
      w:count+of w:cual w:curl w:curl+| w:custom+want w:d+love w:d+verify w:das w:de+2 w:de+conexi
      w:de+verdad w:decima w:decima+| w:dentro w:do+i w:drag+| w:draw w:empres w:emptie w:episod
      w:esquem w:even+though w:exist w:existe w:existe+| w:fase+| w:favour w:fixed+| w:flesh
      w:flesh+out w:float w:for+shared w:free w:from+stdin w:go+| w:hash+| w:hour+| w:house
      w:house+| w:id+scan w:in+doc w:intege w:isolat w:item+in w:iten w:last+row w:legend w:levant
      w:levar w:librar+would w:ligado w:line+betwee w:linha+| w:list+by w:listo w:live w:lived
      w:locals w:lost+| w:loud+custom w:member+| w:mesmo+tempo w:moving w:nada+de w:never
      w:new+schema w:nivel w:of+them w:of+thing w:offer+| w:on+shared w:one+loud w:one+slot
      w:one+time w:or+how w:other+people w:our+contac w:page+that w:palavr w:para+salir w:parar
      w:party+app w:pedido+com w:pedido+de w:pelo w:pet w:pharma w:photo w:planif w:portad w:post+|
      w:primer w:proban w:progra w:projet+| w:proxy+| w:prueba w:push w:quando+nao w:que+caso w:ran
      w:rastre w:recept w:receta+| w:refere+| w:regra w:regra+de w:rodar w:root w:row+of w:rs w:s
      w:salida+en w:say+yes w:second+opinio w:see+anothe w:sentid+que w:shadow w:shop+s
      w:should+update w:signin w:size+one w:so+on w:so+we w:somebo w:someon+else w:stderr w:stderr+|
      w:stuck w:stuck+at w:suppor+staff w:them+throug w:thi+app w:thing+to w:think w:thirty
      w:three+| w:to+50 w:to+back w:to+store w:to+subscr w:to+their w:toda+vez w:toml w:turn+thi
      w:tutor w:typo w:vai w:vario w:verdad w:video w:video+| w:wall+of w:want+someth w:way+round
      w:way+we w:we+keep w:week+off w:when+someon w:whenev+i w:will+happil w:with+two
      w:workfl+engine w:would+have w:write+one w:x w:year+| w:you+can w:|+acha w:|+any w:|+carve
      w:|+everyo w:|+existe w:|+expiry w:|+flesh w:|+git w:|+inclui w:|+model w:|+modo w:|+qualit
      w:|+retry w:|+self w:|+send w:|+suite w:|+undo w:|+will
  - weight: -0.09
    features: >
      act:ask>designs act:describe act:examine>documents act:make>requirements
      field:distributed_work field:payments+ w:0+| w:00 w:500 w:accide+| w:al+comand w:alarm w:all+|
      w:anade+opcion w:anothe+s w:aos w:app+| w:approa w:attach+pdf w:barcod w:betwee+| w:black
      w:both+| w:bracke w:busine w:button+stay w:by+how w:cada+versio w:can+change w:can+i w:capa+de
      w:centra w:charac w:chart+librar w:chat w:cobrar w:column+| w:comput+on w:concer w:consul
      w:copia w:copy w:copyin w:copyri w:copyri+year w:cron+| w:da+lista w:date+on w:de+fila
      w:de+iten w:de+uso w:deixa w:deslig w:detect w:displa w:diz+que w:do+about w:do+frete w:doe
      w:drawin w:driver+| w:duckdb w:ejempl+de w:empiez w:emplea w:en+client w:encode w:encode+|
      w:engine+for w:enviad w:even+we w:every+module w:every+time w:feed+reader w:fiftee w:firing
      w:font w:footer w:for+guest w:for+| w:friday+| w:from+browse w:gb w:get+someon w:goal w:google
      w:guia+de w:hardly w:hereda w:hereda+| w:how+to w:hr w:hub w:i+try w:if+one w:image w:implic
      w:imprim w:in+hub w:in+issue w:in+manual w:in+one w:in+parall w:includ w:inteir+| w:itself
      w:itself+| w:keepin w:keyclo w:know+about w:leader+| w:ll+see w:llegan w:log+in w:logged
      w:mano w:messag w:metric+for w:modo+oscuro w:monoli w:mornin+| w:motor w:my+diary w:my+kid
      w:my+phone w:newlin+in w:next+six w:no+covera w:nome+do w:of+result w:of+who w:on+badge
      w:on+that w:one+anothe w:only+ever w:or w:oscuro w:overni+| w:own+copy w:paquet w:parque
      w:patter w:people+are w:pi+| w:plante w:plugin+| w:preco w:price+| w:quiero+que w:raise w:raro
      w:read+it w:readme+is w:recebe w:reconc w:refres+them w:respec w:rival w:rotate+phone w:roteir
      w:rss w:rule w:s+intern w:salida w:se+queda w:shared w:shell w:shift w:shortc w:should+mobile
      w:should+only w:sign+in w:simula w:sozinh w:sozinh+| w:spec+for w:spec+| w:stale w:stay+disabl
      w:studen+found w:table+in w:templa+| w:ten+thousa w:that+list w:that+they w:them+as
      w:throug+gate w:to+break w:to+send w:to+vue w:tree+of w:two+second w:type+in w:ultimo
      w:upgrad+| w:usage w:use+it w:variav w:verde w:verde+| w:verify+it w:visibl+in w:wasm
      w:we+build w:we+get w:web+| w:webp w:when+list w:who w:who+can w:wifi w:wiki+page w:with+react
      w:withou+forkin w:work+in w:workin+after w:worksp w:wrap w:write+tutori w:yml+| w:you+in
      w:you+rotate w:zsh w:|+given w:|+hardly w:|+librer w:|+limita w:|+nothin w:|+raise w:|+reconc
      w:|+respec w:|+second w:|+since w:|+summar w:|+templa
  - weight: -0.1
    features: >
      act:ask field:games? w:1+item w:600 w:abrir+arquiv w:action w:admin+| w:after+pastin w:ahi
      w:assume w:avatar+upload w:back+to w:become+its w:bookin w:cem w:cheape w:clave+| w:cli+|
      w:compat w:compla+| w:cookbo w:correo+| w:corrid w:corrig+| w:crash w:criter+de w:de+acceso
      w:de+notifi w:de+vez w:deberi+vivir w:descri+old w:descue w:do+it w:do+menu w:do+rodape
      w:docstr w:doming w:doming+| w:done+mean w:drop+| w:edito w:else w:endere w:entry+| w:eso
      w:evento w:fetcha w:fichei w:fire w:forum w:fuera w:gate w:gate+| w:get+my w:girar w:give+up
      w:goe+to w:gri w:gri+| w:half+want w:halfwa+throug w:in+here w:in+page w:inspec w:is+ignore
      w:is+open w:it+ok w:keep+workin w:leak w:let+people w:logica w:logica+de w:login+| w:loud
      w:lower w:make+it w:many+| w:market w:matrix+| w:me+same w:mean+editin w:mean+for w:memori
      w:module+| w:moved w:my+tablet w:nested w:no+notebo w:no+vuelva w:ok+that w:on+both w:on+how
      w:one+databa w:only+| w:ordena+por w:otro w:our+servic w:our+| w:part+| w:passwo+flow w:pastin
      w:paymen w:petici+| w:planil w:plataf w:plataf+| w:pon+numero w:por+fase w:portal w:postma
      w:presup+| w:privad w:qualit w:quital+| w:rama w:readin w:really+need w:reason+|
      w:recurr+invoic w:replay w:revenu w:rewrit+or w:run+| w:saldo w:segund w:senha+| w:servic+so
      w:set+it w:share+link w:shortl w:solo+quiero w:submit w:telefo w:tell+from w:that+into
      w:they+do w:they+ll w:thief w:thin w:ticket+| w:tienda w:time+| w:timeou w:tiny w:to+change
      w:trim w:trim+it w:troubl w:true+| w:ts w:untang+it w:user+want w:uso w:vivir w:vuelva+pasar
      w:wait+| w:want+more w:well+enough w:what+done w:what+it w:which+file w:with+same
      w:with+warnin w:world+| w:would+piece w:yaml w:zip w:|+doc w:|+expose w:|+file w:|+got
      w:|+percen w:|+priori w:|+read w:|+refact w:|+route w:|+trim
  - weight: -0.11
    features: >
      field:analytics last:compare last:examine manner:tiny+ w:50 w:acceso w:accoun+with w:admini
      w:after+first w:agree w:all w:ambien w:antigu w:apostr w:appear+for w:apunta+en w:as+they
      w:ask+for w:asked+for w:assign w:authen+| w:awkwar w:back+| w:backgr+| w:bank w:bat w:blueto
      w:book+| w:brand w:buyer w:c+| w:cachin w:cada+client w:calcul+de w:call w:callba w:can
      w:check+whethe w:click+throug w:coffee w:coment w:comerc w:como+texto w:compla+about w:congel
      w:conver+de w:custom+s w:de+acesso w:de+admini w:de+usuari w:dead+| w:deadli w:depend+|
      w:disabl w:disabl+after w:due+date w:erase w:escrit w:expiri w:expiry+| w:for+just w:for+next
      w:foto+de w:goal+| w:have+not w:i+do w:i+drop w:i+open w:ids w:index+| w:issue+| w:leavin
      w:ledger+to w:let+third w:limita w:list+is w:loader w:lookup w:love w:median+| w:mile+de
      w:money w:monore w:monta+plano w:ni w:night w:not+say w:not+| w:object w:of+data w:on+screen
      w:onto+it w:open+in w:opened w:pagina+para w:people+s w:plant w:playli+| w:popup+appear
      w:por+catego w:postgr+syntax w:produc+review w:proxy w:puede+entrar w:questi+| w:recomp
      w:record w:refund w:region w:region+| w:route w:same+| w:save w:scroll+past w:search+|
      w:sharin w:sistem+de w:site+| w:slow w:so+para w:someth+is w:sort w:stdin w:stock+|
      w:straig+to w:strang+s w:tenant w:texto+| w:that+app w:that+s w:them+| w:these+icon
      w:thi+codeba w:third+party w:thirty+day w:thursd w:thursd+s w:token+for w:two+pixel
      w:unders+what w:unit+test w:us+| w:usa w:volta w:vue+| w:what+| w:who+viewed w:wishli
      w:with+apostr w:with+test w:with+them w:would+not w:|+accept w:|+hash w:|+separa w:|+server
      w:|+servid w:|+settle w:|+ticket w:|+title w:|+upload w:|+wire
  - weight: -0.12
    features: >
      act:ask>other act:compare>term act:examine>requirements field:product_planning
      field:product_planning? object:documents w:19 w:acesso w:apart+| w:api+| w:artist w:assist
      w:bos w:branch+name w:can+only w:car w:card+or w:casino w:catch w:caught+| w:chain w:change+|
      w:checkl+for w:chunk w:close w:code+block w:color+| w:contri+| w:cortad w:ctrl+c w:declin
      w:declin+| w:delive+| w:devuel w:dia+| w:dinhei w:draw+up w:dropdo+| w:e w:endpoi+| w:entrie
      w:env+var w:esta+abando w:everyo+else w:extrac w:fetch w:ficam w:figure w:figure+out w:fila
      w:file+| w:final w:for+archiv w:forgot w:form+| w:freeze w:get+caught w:halfwa w:i+touch
      w:impres w:in+their w:inject w:invent w:ja+existe w:kb w:keep+what w:layer w:level+| w:libera
      w:lift w:line+| w:linha w:link w:list+it w:lose w:main w:me+| w:memory w:misma w:mobile
      w:monito+| w:monthl w:must+keep w:next+year w:nome w:not+know w:number+on w:numero+de w:offer
      w:on+save w:one+proces w:output+| w:owner+s w:plausi w:plausi+| w:plu+help w:primer+| w:privat
      w:quebra w:quedan w:remove+dead w:right+after w:rotar w:runner+| w:s+addres w:safe w:sale+en
      w:saturd w:saturd+| w:scope+| w:score w:seller w:send+them w:shoppi w:should+| w:simple
      w:site+genera w:someti w:source w:spend w:standa w:stick w:still+call w:storag w:storie w:ta
      w:tambem w:throug w:throug+bookin w:tilde w:to+for w:to+know w:to+projec w:to+top w:traceb
      w:tracke+offer w:trip+up w:up+agains w:upgrad+note w:vale+pena w:var w:what+someon w:what+they
      w:what+we w:when+i w:whiche w:whiteb w:wire w:wrong+| w:you+re w:zoom+| w:|+cache w:|+calend
      w:|+check w:|+deprec w:|+figure w:|+introd w:|+load w:|+nao w:|+quem w:|+right w:|+say
      w:|+share w:|+strang w:|+vale w:|+volunt w:|+where
  - weight: -0.13
    features: >
      act:alter>documents field:analytics? field:localisation+ w:20 w:acros+my w:add+their w:arrive
      w:at+which w:avatar w:baseme w:batter w:beta w:bloque w:can+run w:choose+one w:config+in
      w:contad+de w:correo w:counte+in w:cpf w:dato+de w:de+dato w:de+tarea w:durant w:each+other
      w:edit+| w:enough+| w:enrolm w:estan w:estao w:every w:everyo+in w:exit+code w:extend w:fase
      w:ffmpeg w:firmwa w:forty w:frete w:git w:goe+out w:goe+straig w:grande+| w:headin w:how
      w:import w:in+baseme w:in+step w:inheri w:it+out w:just+by w:kill w:leader w:leave w:list+in
      w:llegar w:llegar+ver w:lo w:m+tempte w:mainta+| w:malfor w:mile w:mirror w:misse w:missin+|
      w:nada+quando w:nao+acha w:need+chart w:networ+tab w:new+contri w:no+signal w:nota+de
      w:nurse+need w:older w:on+paper w:on+receip w:open w:otra+| w:paper w:para+primei w:paragr
      w:party w:people+keep w:pi w:plan+only w:postco w:projet w:provid w:put+it w:qr w:que+e
      w:quiere w:random w:reach w:readab w:readab+by w:recomm+one w:rename w:reposi+| w:rodape+da
      w:round w:salari w:sample+| w:see+their w:servic+de w:ship+these w:sistem+| w:six w:snapsh
      w:sprint+| w:store w:succes w:syntax+error w:team+| w:tempte w:tempte+to w:terrib w:teste+para
      w:that+run w:them+to w:third w:to+cut w:to+each w:to+home w:to+instal w:to+write w:too+long
      w:trying w:up+with w:use w:ve+alread w:visiti w:way+for w:year+of w:z w:|+backfi w:|+batter
      w:|+bot w:|+cada w:|+choose w:|+excel w:|+instal w:|+login w:|+scroll w:|+sort w:|+transf
  - weight: -0.14
    features: >
      w:are+missin w:at+what w:cambia+nombre w:carous w:checki+| w:client+or w:client+| w:colour+|
      w:csv+import w:csv+| w:de+negoci w:design w:diary w:direct w:ejempl w:en+mi w:end w:escrib
      w:ever w:exampl+| w:existi w:explic+en w:find+out w:given w:has+been w:heart w:heart+rate
      w:how+you w:i w:introd w:invest+| w:is+admin w:is+for w:is+that w:it+happen w:js+| w:keyboa
      w:leafle w:length w:longer w:loop w:machin w:modulo+de w:most w:muestr w:must+not w:no+longer
      w:note w:note+should w:offlin w:order+is w:order+number w:out+why w:outra+pessoa w:own+servic
      w:paper+only w:pasar+| w:people+to w:persis w:pipeli+| w:png w:princi+| w:profil+page
      w:public+holida w:que+ja w:quick+| w:reason w:recipi w:redi w:rest w:sample w:secret
      w:six+month w:some+people w:spell+out w:strang+can w:survey w:surviv w:tabla+| w:they+should
      w:they+try w:tmp w:to+erase w:to+get w:user+s w:value+| w:vuelva w:warnin+| w:which+screen
      w:wipe w:with+no w:worked w:writte w:yml w:yoga+sessio w:|+audito w:|+bump w:|+date w:|+manual
      w:|+memory w:|+page w:|+que w:|+sessio w:|+spell
  - weight: -0.15
    features: >
      act:alter>requirements act:describe>term act:make>designs field:embedded_systems
      field:embedded_systems? manner:opinion+ w:000 w:activi w:activi+| w:add+that w:androi w:anythi
      w:are+still w:as w:bash w:before+i w:boton w:bounda w:bundle w:buy w:card+detail w:checkb
      w:coluna w:come w:comman+| w:concre w:concre+que w:conexi+| w:confer w:config w:count w:counte
      w:de+gasto w:de+pestan w:de+todo w:digita w:event+| w:file+it w:genera w:gerent w:german w:gym
      w:higher w:how+much w:i+get w:impede w:in+editor w:is+cancel w:lune w:maquin w:matrix w:merge
      w:missin+from w:not+find w:note+| w:of+text w:old w:old+one w:on+tablet w:open+| w:origin
      w:overni w:para+genera w:pestan+| w:piece w:pr+| w:precis w:printi w:procur w:quietl w:quital
      w:range w:remind+| w:rich w:rich+text w:rotate w:s+accoun w:sin+conexi w:suite w:text+editor
      w:text+| w:tiene+sentid w:to+use w:trial w:tutori w:untang w:useful w:using+thi w:vece+|
      w:when+order w:|+ahora w:|+concre w:|+impede w:|+lock w:|+pdf w:|+quital w:|+search w:|+what
  - weight: -0.16
    features: >
      act:prove>checks w:404 w:add+user w:adult w:ahora w:assert w:been w:below w:bio w:bio+| w:card
      w:caught w:click+| w:debug w:dos+vece w:ebook w:electr+for w:este w:expiry w:export+are
      w:first+| w:for+hour w:for+new w:front+end w:funcio w:give+me w:guest+| w:has+wrong
      w:help+page w:input w:isso w:it+s w:man w:man+page w:mean w:mil w:minute w:mornin w:my+next
      w:nas w:no+celula w:off+centre w:on+pricin w:or+electr w:padloc w:para+de w:parte w:pay
      w:percen w:portal+| w:privat+| w:releas+| w:resolv+| w:runnin w:said w:salir w:servid+|
      w:should+go w:sprint w:start+on w:swap+padloc w:syntax w:tabla w:tauri+or w:that+take
      w:them+on w:think+throug w:to+whoeve w:used w:vier w:volunt w:will+be w:xml w:|+anyone
      w:|+cambia w:|+draw w:|+leave w:|+mas w:|+old w:|+path w:|+tiny w:|+transl
  - weight: -0.17
    features: >
      field:law field:law? field:programming? w:admin+can w:angula w:apunta w:arrang w:atra w:backfi
      w:before+| w:betwee+them w:can+see w:can+you w:charge w:chart+on w:circul w:close+|
      w:de+codigo w:domain w:down+what w:en+titulo w:every+second w:fila+| w:forgot+passwo w:friday
      w:how+would w:http w:i+need w:if+we w:in+with w:insura w:interf w:is+wall w:it+in w:librer+de
      w:md w:mensag w:mesma w:nao w:networ w:not+enough w:of+thi w:on+each w:on+every w:only
      w:out+as w:packag+| w:partne w:phone+number w:pin+down w:plenty w:quicks+is w:read+throug
      w:rest+| w:retry w:see+what w:settin+screen w:system w:talk+to w:that+would w:their+own
      w:thing+| w:titulo+de w:to+offer w:to+render w:to+what w:tracki+page w:try+on w:up+when
      w:upload+| w:usuari w:versio+| w:we+ve w:|+botao w:|+diz w:|+gift w:|+half w:|+note w:|+one
      w:|+permit w:|+puede w:|+store w:|+tab
  - weight: -0.18
    features: >
      act:describe>documents field:credentials field:performance? manner:upheaval manner:upheaval?
      w:accept w:alguem w:any+of w:backgr w:bad w:barra w:barra+de w:bloque+| w:bookin+form w:both
      w:by+hand w:ci w:closed w:da w:de+ajuste w:de+contro w:deskto w:docume w:entrar w:error+de
      w:expire w:for+our w:forkin+us w:habria w:habria+que w:inclus w:it+be w:it+should w:live+in
      w:long+| w:me+where w:mock w:month+| w:must+have w:name+with w:odd w:passa w:petici w:positi
      w:proyec+| w:que+quedar w:queda+en w:quedar w:ready w:restri w:roadma w:row+| w:run+on
      w:s+page w:schedu+| w:se+que w:set+with w:sign w:spin w:state w:static+site w:templa
      w:tienen+que w:to+drop w:to+have w:to+them w:trail w:two+of w:user+get w:viewer w:worker+|
      w:world w:|+barra w:|+dropdo w:|+escrev w:|+event w:|+field w:|+includ w:|+integr w:|+mock
      w:|+previe w:|+restri w:|+sound
  - weight: -0.19
    features: >
      field:cloud_costs? field:mobile w:2+| w:5 w:above w:album w:anchor w:appear w:aunque w:availa
      w:badge w:becaus+we w:click w:da+para w:delete+button w:diz w:doing w:dump+| w:env w:find+free
      w:firefo+| w:get+render w:go+to w:in+code w:in+dump w:ingest w:know w:line w:load w:login+page
      w:lot+of w:messag+| w:negoci w:new+svg w:nosso w:on+my w:one w:people+who w:pick+up w:portat+|
      w:render+as w:say+1 w:se+guarda w:seam+are w:send w:sent w:should+stay w:sin w:so+| w:sobre
      w:subir w:tablet+| w:team w:their+passwo w:total+| w:ultima w:unit w:viewed w:we+should
      w:where+seam w:wire+it w:|+admin w:|+evalua w:|+invest w:|+price w:|+pull w:|+swap w:|+tiene
      w:|+typing w:|+write
  - weight: -0.2
    features: >
      field:machine_learning? last:write manner:tiny manner:tiny? w:bump w:c w:card+in w:codeba
      w:codigo w:conseg w:copy+of w:date w:de+impres w:each+with w:frame w:from+other w:fuzzy
      w:green+| w:hash w:hover w:i+ve w:in+client w:in+second w:me+checkl w:me+what w:medica w:mes
      w:nombre+de w:one+per w:page+| w:pestan w:plain+text w:que+precis w:questi w:run+it w:salta
      w:sigue w:spacin w:tangle w:thread w:work+| w:|+data w:|+hook w:|+log w:|+s3
  - weight: -0.21
    features: >
      act:ask>requirements field:dependencies w:40 w:99 w:anythi+| w:caduqu w:conseg+se w:copied
      w:discor w:divide w:doe+pdf w:engine+| w:few w:flow w:full+| w:functi w:github w:give+them
      w:go w:grande w:helper w:hook+for w:in+full w:inclui w:js w:layout w:number+of w:permit w:pide
      w:pr w:que+hay w:refres w:safari+| w:say+which w:smtp w:static w:stolen w:struct w:svg+|
      w:than+it w:that+do w:tira w:to+| w:tolera w:transl w:ui w:up+at w:value w:yoga w:|+all
      w:|+aplica w:|+archit w:|+atuali w:|+be w:|+feed w:|+keyboa w:|+only w:|+pantal w:|+readme
      w:|+refres w:|+tira
  - weight: -0.22
    features: >
      field:mobile? w:24 w:accesi w:added w:argume+| w:arquit w:as+custom w:audito w:cookie w:criter
      w:cut+it w:de+login w:exist+| w:flow+for w:foi w:for+everyo w:fora w:full w:garden w:happil
      w:hiding w:hold w:hundre w:knowin w:ll+do w:local+disk w:login+in w:millio w:mismat
      w:mobile+app w:na+tela w:need+| w:on+calend w:one+shared w:over w:parser+| w:proyec w:row w:s3
      w:set+them w:simila w:sit+in w:subscr w:symbol w:tab+title w:tienen w:too+| w:user+| w:we+use
      w:|+contra w:|+hold w:|+tauri
  - weight: -0.23
    features: >
      w:4 w:add+export w:ainda w:anothe w:behavi w:build+fail w:checko+| w:clean w:compon w:de+otra
      w:de+progre w:descar w:drift w:end+to w:escrev w:everyw w:for+offlin w:global w:i+m w:index
      w:made w:median w:monday+| w:no+color w:pausa w:pausa+| w:per+page w:por w:price w:quicks
      w:quiet w:seam w:sensor w:ser w:should+offer w:star+keep w:target w:to+end w:tudo w:vale
      w:waitli w:|+settin w:|+someon
  - weight: -0.24
    features: >
      field:observability? last:settle w:aceita w:anonym w:archit w:automa w:can+put w:comput
      w:daemon w:drop w:durati w:entire w:every+new w:excel w:fuera+| w:hang w:it+just w:limite
      w:local w:look+at w:model w:moment w:negati w:ocr w:offer+them w:panel+de w:pena w:poder
      w:post w:que+no w:refact w:rule+| w:salary w:stay+in w:stick+around w:these+day w:thi+projec
      w:tracki w:travel w:view+| w:|+databa w:|+pin w:|+toolti
  - weight: -0.25
    features: >
      act:ask>checks act:make>checks w:3 w:be+made w:belong+to w:cada w:case+for w:come+back w:data
      w:exist+for w:from w:guide+| w:icon+| w:in w:inteir w:m w:mainta w:manual w:no+menu w:numero
      w:our w:pie w:pierde w:reset w:servic+| w:stripe w:thi+repo w:thi+to w:two w:vended w:visito+|
      w:warnin w:worker w:|+cut w:|+histor w:|+keep w:|+please
  - weight: -0.26
    features: >
      w:10 w:accoun+| w:arquiv w:balanc w:belong w:bot w:bucket w:como+modela w:conseq w:conseq+|
      w:cope+with w:dar+zoom w:everyt+| w:front w:how+we w:involv w:lo+que w:logic w:mas w:mismo
      w:of+commen w:reposi w:rotati w:safari w:stage w:thousa w:tool+| w:url w:vece w:weight
      w:whoeve w:|+should w:|+widget
  - weight: -0.27
    features: >
      field:observability last:prove manner:wish+ w:batch w:buildi+| w:case+| w:collea w:compan
      w:compro w:dato w:disk+| w:do+people w:each+time w:has+accoun w:interc w:intro w:it+to
      w:licenc w:matche w:migrat w:out+who w:port w:say+they w:se+pierde w:smalle w:spinne w:surnam
      w:tarea w:to+people w:touche w:win+| w:you+go w:|+spinne w:|+whatev
  - weight: -0.28
    features: >
      field:outside_services object:requirements w:break w:clock w:formul+de w:has w:ingred w:ledger
      w:librer w:lot w:menu+latera w:monday w:one+shop w:person+| w:presup w:regres w:sale w:shop+to
      w:suppor w:tauri w:text+in w:to+it w:|+da
  - weight: -0.29
    features: >
      field:distributed_work? w:block w:build+it w:code w:commen w:conser w:decemb w:equipo w:firefo
      w:has+to w:holida w:home w:laptop+| w:lighte w:mandan w:my+laptop w:openin w:portat w:query
      w:redese w:so+that w:spell w:strang w:what+thi w:win w:|+mapa w:|+use
  - weight: -0.3
    features: >
      act:examine>decisions act:mend>other w:alguie w:calcul w:conexi w:covera w:envia w:gift+card
      w:gps w:nos w:pasar w:react w:run+throug w:signal+| w:tablet w:tecla w:teste w:to+try
      w:turn+out w:yester+s w:|+automa w:|+busca w:|+tecla
  - weight: -0.31
    features: >
      w:admin w:anothe+| w:base w:button+next w:compon+| w:de+barra w:deprec w:doe+that w:esta
      w:forkin w:html+in w:in+my w:metric w:multip w:nombre w:own w:term w:thing+that w:titulo
      w:to+stop w:verify
  - weight: -0.32
    features: >
      field:databases? w:argume w:backup w:capa w:do+to w:franch w:lock w:modulo w:owner+can w:paid
      w:podria+hacer w:prove w:really w:rodape w:two+people w:zero w:|+appoin w:|+look
  - weight: -0.33
    features: >
      field:identity w:comand w:deploy w:donor w:electr w:exit w:export w:free+| w:passwo+|
      w:render+| w:tell+me w:touch w:worksp+|
  - weight: -0.34
    features: >
      w:abrir w:atuali w:by w:do+we w:each+| w:giro+tela w:its w:onto w:other+| w:quando+giro
      w:rememb w:sequen w:string w:true w:yester w:|+not w:|+resolv w:|+see w:|+switch w:|+viewer
  - weight: -0.35
    features: >
      act:examine>designs manner:sweeping+ w:after w:double w:ejecut w:else+| w:exampl w:instal
      w:like+to w:refere w:set w:signal w:undo+| w:which w:would+we
  - weight: -0.36
    features: >
      field:documentation? field:user_interfaces+ w:celula w:from+zero w:invest w:ja w:module
      w:probar w:should+not w:thumbn w:up+in w:|+list
  - weight: -0.37
    features: >
      manner:unknowns manner:unknowns? w:being w:checki w:modela w:schema w:that+page w:|+compar
      w:|+set
  - weight: -0.38
    features: >
      field:payments? manner:fault manner:fault? w:caso w:come+out w:credit w:for+every w:haz+que
      w:lock+screen w:nine w:on+lock w:one+| w:plan+for w:releas w:swap w:title+| w:try w:|+star
      w:|+troca
  - weight: -0.39
    features: >
      act:compare w:48 w:abando w:anybod w:be+| w:buildi w:bus w:compla w:endpoi w:folder+| w:for+it
      w:ignore w:null w:off w:once w:que+lo w:rate w:say w:stop w:whenev w:|+tell
  - weight: -0.4
    features: >
      field:testing+ w:clas w:clave w:date+| w:dropdo w:email+| w:formul+| w:issue w:page+on w:pdf
      w:postgr w:tap+|
  - weight: -0.41
    features: >
      w:button+are w:intern w:zero+|
  - weight: -0.42
    features: >
      field:operations w:catalo w:chart w:core w:doe+it w:login w:out+to w:plugin w:que+podria
      w:servic
  - weight: -0.43
    features: >
      field:testing field:testing? w:addres+| w:color w:contin w:deja w:exam w:export+| w:giro
      w:hour w:icon+is w:is+hiding w:need+to w:variab w:web w:|+client w:|+if
  - weight: -0.44
    features: >
      w:alphab w:attach w:break+| w:guide w:header+| w:later+| w:ticket
  - weight: -0.45
    features: >
      w:be w:feed w:it w:py+| w:|+export
  - weight: -0.46
    features: >
      w:2 w:dua w:keep w:outro w:upgrad w:worth
  - weight: -0.47
    features: >
      field:credentials? field:programming w:bug w:keyboa+shortc w:pipeli w:server w:should+i w:star
  - weight: -0.48
    features: >
      field:documentation field:outside_services? field:system_structure w:codigo+de w:do w:email
      w:end+up w:is+thi w:notifi+| w:people+use w:reques+| w:run
  - weight: -0.49
    features: >
      w:around+it w:is+missin w:key w:pixel w:test+| w:total
  - weight: -0.5
    features: >
      w:design+system w:disk w:duplic w:got w:quando w:system+| w:time
  - weight: -0.51
    features: >
      field:interfaces_between_programs w:hidden w:up+on w:|+run
  - weight: -0.52
    features: >
      w:contri w:dump w:engine w:going
  - weight: -0.53
    features: >
      w:menu w:outsid w:parser
  - weight: -0.54
    features: >
      field:payments mood:statement w:sistem w:thi
  - weight: -0.55
    features: >
      act:compare>other w:fecha w:formul w:half w:pas w:passwo w:same
  - weight: -0.56
    features: >
      field:operations? w:0 w:even w:home+screen w:hook w:number
  - weight: -0.57
    features: >
      w:agains w:widget w:|+plan w:|+which
  - weight: -0.58
    features: >
      w:desde w:icon w:pull w:upload w:|+is w:|+two
  - weight: -0.59
    features: >
      field:identity? w:databa+| w:last w:toolti w:write
  - weight: -0.6
    features: >
      w:1 w:conver
  - weight: -0.61
    features: >
      w:render w:|+think
  - weight: -0.62
    features: >
      field:system_structure? w:py w:undo
  - weight: -0.64
    features: >
      object:checks w:me+which w:svg
  - weight: -0.65
    features: >
      act:write>documents w:change w:is+there w:readme w:repo w:we
  - weight: -0.66
    features: >
      w:html w:missin
  - weight: -0.67
    features: >
      w:for+one w:logo w:recurr w:script w:sessio w:troca w:|+save
  - weight: -0.68
    features: >
      w:abando+| w:cut w:file w:onboar w:spec
  - weight: -0.69
    features: >
      w:author w:boot w:contai w:must
  - weight: -0.71
    features: >
      w:dev
  - weight: -0.72
    features: >
      field:interfaces_between_programs?
  - weight: -0.73
    features: >
      w:case
  - weight: -0.74
    features: >
      w:cache w:|+al
  - weight: -0.75
    features: >
      field:dependencies? w:podria
  - weight: -0.79
    features: >
      w:remind w:skip w:us w:what+do
  - weight: -0.81
    features: >
      w:per
  - weight: -0.82
    features: >
      w:crashe
  - weight: -0.83
    features: >
      w:since
  - weight: -0.85
    features: >
      w:title w:whatev
  - weight: -0.92
    features: >
      field:performance last:mend w:csv w:databa
  - weight: -0.94
    features: >
      w:other
  - weight: -0.95
    features: >
      w:packag
  - weight: -1.0
    features: >
      w:event
  - weight: -1.04
    features: >
      w:addres w:these
  - weight: -1.07
    features: >
      w:token
  - weight: -1.29
    features: >
      w:still
  - weight: -1.35
    features: >
      field:databases
  - weight: -1.37
    features: >
      w:if
