# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -2.56
bands:
  - weight: 2.36
    features: >
      w:featur
  - weight: 1.79
    features: >
      w:pequen
  - weight: 1.68
    features: >
      act:alter>term w:love
  - weight: 1.64
    features: >
      terms:1 w:studio
  - weight: 1.61
    features: >
      act:write>requirements
  - weight: 1.55
    features: >
      w:app+de
  - weight: 1.53
    features: >
      w:achiev
  - weight: 1.4
    features: >
      w:fun
  - weight: 1.37
    features: >
      w:deal
  - weight: 1.35
    features: >
      w:habit+tracke
  - weight: 1.29
    features: >
      act:settle>other
  - weight: 1.28
    features: >
      terms:2 w:free+| w:worth
  - weight: 1.25
    features: >
      act:write>term
  - weight: 1.24
    features: >
      w:someth
  - weight: 1.21
    features: >
      act:settle w:busine
  - weight: 1.19
    features: >
      w:ai w:social
  - weight: 1.17
    features: >
      term:what_people_ask_for?
  - weight: 1.13
    features: >
      w:1+0 w:tracke w:wish
  - weight: 1.12
    features: >
      w:engage w:even
  - weight: 1.1
    features: >
      term:scope_and_order+ w:cobrar+| w:gente
  - weight: 1.09
    features: >
      w:em+histor
  - weight: 1.08
    features: >
      w:next w:who+is
  - weight: 1.07
    features: >
      term:making_it_definite+ w:mas
  - weight: 1.05
    features: >
      term:value
  - weight: 1.03
    features: >
      term:scope_and_order? w:more
  - weight: 1.02
    features: >
      w:money
  - weight: 1.0
    features: >
      w:us
  - weight: 0.98
    features: >
      w:habit
  - weight: 0.97
    features: >
      w:someth+fun w:star+keep
  - weight: 0.96
    features: >
      w:app w:recipe+site
  - weight: 0.95
    features: >
      w:week
  - weight: 0.94
    features: >
      w:fuera w:waitli
  - weight: 0.93
    features: >
      w:month w:to+answer w:turn+my
  - weight: 0.92
    features: >
      w:hacer+| w:probar+|
  - weight: 0.9
    features: >
      w:find+me w:we+could
  - weight: 0.89
    features: >
      w:belong+in w:no+se w:|+nunca
  - weight: 0.88
    features: >
      act:alter>requirements w:earn w:even+for w:feria w:que w:teache
  - weight: 0.87
    features: >
      w:bring+in w:entreg+| w:estar w:take+it w:which+featur
  - weight: 0.86
    features: >
      w:algo+de w:constr w:cortam w:de+comuni w:in+review w:primei+| w:progra w:que+cortam w:|+get
  - weight: 0.84
    features: >
      w:not+| w:useful
  - weight: 0.83
    features: >
      w:one+free
  - weight: 0.82
    features: >
      w:cuaren w:cuaren+petici w:podcas
  - weight: 0.81
    features: >
      w:missin+| w:ve+got
  - weight: 0.8
    features: >
      w:is+missin
  - weight: 0.79
    features: >
      w:bigger w:bigger+compan w:shop+| w:thing
  - weight: 0.78
    features: >
      w:loyalt w:someth+|
  - weight: 0.77
    features: >
      w:on+here w:solve w:|+help
  - weight: 0.76
    features: >
      w:forum+| w:gantt w:offer+| w:planne
  - weight: 0.75
    features: >
      w:is+thi w:projec+| w:rank w:referr w:|+client w:|+rank
  - weight: 0.74
    features: >
      field:product_planning field:product_planning? w:chop w:featur+| w:gift w:|+chop
  - weight: 0.73
    features: >
      w:card+or w:gap w:que+deberi w:|+go
  - weight: 0.72
    features: >
      w:pide w:presup+|
  - weight: 0.71
    features: >
      manner:vague+ w:achiev+| w:whatev+is w:|+define w:|+ordena
  - weight: 0.7
    features: >
      w:idea w:issue w:kill w:offer w:wait+|
  - weight: 0.69
    features: >
      w:mai w:petici
  - weight: 0.68
    features: >
      w:purpos w:se+que
  - weight: 0.67
    features: >
      w:agenci w:epico
  - weight: 0.66
    features: >
      longer:20 term:making_it_definite term:making_it_definite? w:cancel w:primei w:summer+|
  - weight: 0.65
    features: >
      term:requirements? w:averag w:cobrar w:draw+line w:first+| w:gift+card w:loud+custom
      w:one+loud w:order+in w:pensam w:plant w:winter w:|+pensam
  - weight: 0.64
    features: >
      w:defini+| w:give+teache w:hardly w:pequen+| w:we+can w:|+hardly
  - weight: 0.63
    features: >
      w:agora+| w:back w:diz+que w:fuera+para w:half+want w:intere+| w:pouca w:presup w:these
      w:user+want w:want+more w:|+push w:|+turn
  - weight: 0.62
    features: >
      act:mend>term w:drop+| w:next+six w:que+gente w:to+achiev w:util
  - weight: 0.61
    features: >
      w:in+it w:open+issue w:pdf+export w:say+they w:some w:too+|
  - weight: 0.6
    features: >
      field:machine_learning? w:me w:pro w:verdad+| w:|+star
  - weight: 0.59
    features: >
      w:cita w:d w:keep+it w:renew w:ship w:to+renew w:volta+| w:would+people
  - weight: 0.58
    features: >
      w:ask+| w:caso+limite w:faz+| w:marco+| w:me+| w:someth+for
  - weight: 0.57
    features: >
      w:criter+for w:free w:market w:portal w:script+into w:thirty w:|+quebra
  - weight: 0.56
    features: >
      w:demo+| w:get+me w:left+| w:reason w:self+servic w:settle w:that+into w:vet
  - weight: 0.55
    features: >
      w:do+i w:earn+place w:free+weeken w:intere
  - weight: 0.54
    features: >
      w:dinhei w:hacer w:into w:one+page w:plataf w:plataf+| w:thi+thing w:util+| w:we w:week+|
  - weight: 0.53
    features: >
      w:friend+| w:gantt+view w:goal+| w:improv w:ingres+| w:invoic w:make+app w:power w:recurr+|
      w:vierne+| w:we+build w:what w:win w:|+tengo
  - weight: 0.52
    features: >
      w:commen+| w:de+punto w:helped w:i+wish w:into+ticket w:lifeti w:mistak+for w:my+next
      w:progra+de w:rank+them w:revise w:summer w:thi w:two+| w:word w:|+revise
  - weight: 0.51
    features: >
      act:settle>requirements w:de+verdad w:do+someth w:entra+| w:petici+de w:verdad w:whatev
      w:|+take
  - weight: 0.5
    features: >
      w:beat w:demo w:how+much w:meal w:pivot w:plano+gratui w:what+each w:|+draw
  - weight: 0.49
    features: >
      term:scope_and_order w:back+to w:going w:primer+| w:que+entra w:raise w:roadma+md w:|+gift
      w:|+que w:|+raise
  - weight: 0.48
    features: >
      w:first w:gimnas w:implem+| w:missin w:out+from w:|+keep w:|+never
  - weight: 0.47
    features: >
      w:compan+| w:esse w:for+notifi w:marco w:multi w:partid
  - weight: 0.46
    features: >
      w:change+that w:descar+| w:empeza w:gone w:got+one w:help w:in+| w:is+gone w:pantal+|
      w:podcas+player w:primer w:s+smalle w:star w:tengo w:ter w:vale+pena w:whatev+get w:|+scope
  - weight: 0.45
    features: >
      w:ayudam w:forum w:hazlo w:instal+| w:nunca w:paying w:plan w:plenty+of w:queria+que w:us+|
      w:vierne w:wait w:|+ayudam w:|+from w:|+hazlo w:|+plenty
  - weight: 0.44
    features: >
      act:settle>term w:decide+what w:defini w:doe+pdf w:hacemo w:mistak w:paid+| w:place+|
      w:resolv+isso w:spell+out w:teache+say w:they+d w:volunt w:|+list w:|+spell w:|+who
  - weight: 0.43
    features: >
      w:bookin w:for+it w:in+month w:le w:s+clear w:twenty w:week+before w:write+spec
  - weight: 0.42
    features: >
      w:de+client w:de+etique w:enumer w:fun+| w:gratui w:gratui+| w:here w:it+more w:journa w:sale
      w:sprint+| w:stand+out w:too w:tracke+offer w:volta w:whatsa w:|+enumer w:|+loyalt
  - weight: 0.41
    features: >
      term:requirements+ w:algo w:approv+| w:coming w:comuni w:in+1 w:meu+jogo w:porfa w:porfa+|
      w:stick+around w:subscr w:thing+| w:to+do w:want+someth w:we+d
  - weight: 0.4
    features: >
      w:approv w:invest w:loud w:one+invoic w:priori+| w:subscr+| w:want w:what+|
  - weight: 0.39
    features: >
      w:active w:draw w:for+four w:from+other w:it+need w:like w:manter w:projec w:side w:spell
      w:vale
  - weight: 0.38
    features: >
      w:histor w:invest+| w:issue+| w:podria+hacer w:remind w:reques+| w:tambem+| w:to+you w:|+diz
      w:|+everyo w:|+volunt
  - weight: 0.37
    features: >
      w:cero w:i+ve w:list+what w:plenty w:queria w:should+i w:to+friend w:|+draft w:|+folk
      w:|+queria
  - weight: 0.36
    features: >
      w:by+how w:compan w:for+real w:line+betwee w:loyalt+scheme w:md w:no+one w:not+know
      w:primei+versao w:push w:que+produt w:refund w:school+| w:see+each w:serve w:when+it
      w:which+we w:would+not w:|+decide w:|+make w:|+paid w:|+respon
  - weight: 0.35
    features: >
      w:find+where w:have w:next+| w:pague w:runner+| w:should+we w:someho w:someho+| w:ve
      w:we+actual w:|+choose
  - weight: 0.34
    features: >
      act:mend>other w:agora w:can+do w:decide w:drive w:listo w:ordena w:semana+| w:temo
      w:thi+projec w:tool w:|+como w:|+podcas
  - weight: 0.33
    features: >
      act:ask>term w:amigo+| w:be+able w:beta+| w:better+| w:bring w:build w:define w:down+to
      w:entre+amigo w:get+us w:nice w:para+lancar w:pay+for w:so+thing w:ten w:them+| w:|+find
  - weight: 0.32
    features: >
      w:daily w:diz w:faz w:friend w:goal w:has+to w:in+my w:ingres w:level+| w:pena w:school
      w:would
  - weight: 0.31
    features: >
      manner:opinion manner:opinion? term:value? w:be+free w:en+histor w:factur w:featur+should
      w:idea+into w:it+be w:my w:punto w:someth+i w:that+| w:tracki w:what+custom w:|+de w:|+settle
  - weight: 0.3
    features: >
      manner:vague manner:vague? w:able w:able+to w:alcanc+| w:cita+| w:del+client w:hundre w:it+go
      w:para+tre w:place w:pra w:prd w:probar w:quarte w:quarte+| w:to+take w:what+we w:|+do
  - weight: 0.29
    features: >
      act:examine>checks w:add+some w:arregl+| w:down+what w:fiftee w:funcio w:here+| w:know+what
      w:my+wall w:offlin+mode w:recurr w:remind+| w:scheme w:tiene+que w:vended w:versao+| w:|+faz
      w:|+four w:|+improv w:|+only
  - weight: 0.28
    features: >
      act:order w:dar w:it+on w:later w:pagina+inicia w:que+hacer w:que+pide w:quebra w:six+month
      w:used+by w:|+no w:|+sem w:|+stop
  - weight: 0.27
    features: >
      act:devise field:product_planning+ w:come+back w:das w:de+tarea w:demasi w:etique+| w:evenin
      w:for+one w:group w:i+have w:ignore w:imagin w:jogo w:lancar w:lo+minimo w:mai+intere w:make
      w:mes w:most w:nice+| w:or+go w:power+user w:s+out w:se+perdem w:tambem w:that+would w:turn
      w:|+imagin w:|+seller
  - weight: 0.26
    features: >
      w:care w:comeca w:de+usuari w:desist w:empiez w:feedba w:folk w:growin+| w:haz+que w:includ+|
      w:keep+growin w:meio w:meio+do w:more+social w:nobody w:ordena+por w:playli+| w:say+it w:stop
      w:tool+| w:us+to w:vanish+| w:what+do w:where+they w:you+| w:|+here
  - weight: 0.25
    features: >
      w:amigo w:badly w:before+any w:before+anyone w:brief w:down w:each+releas w:find w:github+|
      w:invest+que w:it+s w:ledger+to w:me+to w:metade w:on+one w:on+open w:rein w:rein+it w:rule+|
      w:saved+search w:semana w:shop w:view+| w:weeken w:weeken+| w:what+should w:|+excel w:|+rein
  - weight: 0.24
    features: >
      act:ask>decisions w:about+it w:around+| w:come w:deserv w:devolu+| w:do+about w:do+anunci
      w:entra w:finish+| w:from+my w:how+it w:it+would w:left w:me+which w:nada w:not+say w:open
      w:rent+remind w:runner w:s+least w:someth+is w:spring w:still+call w:to+break w:to+offer
      w:troca+| w:value+| w:van+| w:which+of w:with+what w:|+bookma w:|+cut w:|+half
  - weight: 0.23
    features: >
      act:write w:atacar w:based w:belong w:club w:commen w:compra w:dado+| w:dejamo w:descob+que
      w:em w:es+lo w:it+for w:minimo+que w:one+run w:or w:pick+up w:planti w:que+dejamo w:que+probar
      w:real+| w:securi w:ship+| w:take w:three w:we+ve w:which w:|+constr w:|+descob w:|+nos
      w:|+still
  - weight: 0.22
    features: >
      w:alcanc w:bigges w:close+| w:each+has w:entreg w:estima w:export+or w:featur+for w:finish
      w:for+later w:growin w:i+do w:i+drop w:manage w:offer+them w:our+user w:pick w:printe+|
      w:recomm w:report+| w:requir+for w:run+it w:s+in w:settle+| w:site+| w:suppli w:|+as w:|+build
      w:|+label w:|+which
  - weight: 0.21
    features: >
      w:atende w:cofoun w:do+what w:do+| w:featur+reques w:have+that w:hostin w:isso w:join w:mine
      w:my+cofoun w:not+do w:of+visito w:one+at w:outlin w:por+donde w:prd+for w:que+le w:rival
      w:some+kind w:soport w:storie+| w:that+it w:tipo+de w:two+week w:vanish w:|+convie w:|+outlin
      w:|+teache
  - weight: 0.2
    features: >
      term:requirements w:call+it w:close w:deberi w:design+| w:doctor w:escola w:fuera+| w:having
      w:i+close w:into+storie w:least w:mi+app w:mornin+| w:new+onboar w:nine w:smalle+versio
      w:social+| w:stand w:succes w:what+doe w:with+| w:|+estamo w:|+meu w:|+my w:|+nobody
  - weight: 0.19
    features: >
      w:aftern+| w:all+use w:better w:choose w:coisa w:coming+back w:compla w:cortam+do w:custom+ask
      w:dashbo w:dos w:email w:escopo w:four w:go+back w:i+d w:invent w:it+by w:newsle w:pdf w:piece
      w:produt w:recept w:script w:spread+| w:sprint w:up+| w:with+that w:|+five w:|+nurse
  - weight: 0.18
    features: >
      manner:wish manner:wish? w:b w:bookma w:by+custom w:constr+| w:descar w:feel+like w:fewer
      w:fewer+| w:fosse w:funcio+| w:give w:have+to w:i w:landlo w:metric+for w:mode+| w:not+asking
      w:one w:one+more w:pacien w:presen w:sale+| w:salvo w:yoga w:|+arregl w:|+before w:|+give
      w:|+pick w:|+please
  - weight: 0.17
    features: >
      w:api+| w:back+| w:buildi w:cheape w:cosa w:curren+| w:entrar w:focu w:goe+in w:half+my
      w:i+can w:into+piece w:is+printe w:is+so w:keep+going w:level w:listen+to w:mock+up
      w:modelo+de w:muda w:perdem+| w:piece+we w:player w:quit w:restau+| w:revenu w:self
      w:should+do w:single+number w:smalle w:so+that w:stumbl w:stumbl+| w:thing+that w:to+be w:two
      w:van w:|+divide w:|+quiero
  - weight: 0.16
    features: >
      act:ask>designs act:describe>term act:settle>documents w:again+| w:arregl w:at+time w:buyer
      w:casa w:caso w:custom+want w:d+like w:dark+mode w:define+que w:desenh+| w:devolu w:exclui
      w:feel w:for+| w:go+throug w:if+we w:instal w:matter w:matter+| w:me+what w:much w:one+wareho
      w:only+have w:que+isso w:recipe w:requir w:small w:sort+out w:touch w:twelve w:write+it
      w:|+pagina w:|+people w:|+reorde w:|+resolv w:|+todo
  - weight: 0.15
    features: >
      act:make>requirements w:anunci+| w:around+them w:d+verify w:de+reserv w:decide+que w:descob
      w:ele+| w:entend w:ever w:excel w:franch w:keep w:layout+| w:ledger w:multi+region w:paid
      w:pedido+de w:perdem w:que+precis w:queda w:replic w:respon+| w:restau w:rewrit w:say+yes
      w:six w:tenemo w:to+have w:todo+| w:trial+| w:usa w:what+i w:what+s w:would+fit w:|+barcod
      w:|+free w:|+given w:|+quai w:|+tenemo w:|+vale
  - weight: 0.14
    features: >
      act:devise>other w:43 w:can+ship w:cancel+| w:count+as w:detail w:deveri w:did w:do+not
      w:from+there w:hora+| w:in+chat w:inicia w:invoic+| w:limite w:losing w:money+| w:moving+from
      w:navega+| w:nota+de w:nothin+| w:only+one w:out+for w:petici+| w:plano w:planti+| w:simple
      w:stage w:stick w:storie w:tipo w:to+subscr w:upgrad+| w:whethe+they w:|+rewrit w:|+staff
  - weight: 0.13
    features: >
      last:mend w:alert w:backlo w:budget w:build+to w:clear w:como+| w:compar+| w:custom+to
      w:distin w:email+from w:este w:first+versio w:github w:mano+| w:mobile w:mode w:mornin w:not
      w:our+test w:perceb w:que+hay w:querem+que w:quiero w:quiero+que w:quiet w:sei w:seller
      w:setup+| w:sketch w:storag+layer w:suite+| w:templa+| w:to+book w:transf+isso w:up+on
      w:we+only w:write+down w:|+cada w:|+calend w:|+change w:|+nadie w:|+sketch
  - weight: 0.12
    features: >
      act:mend w:asking+how w:cada+uno w:do+with w:dos+| w:etique w:for+them w:hardly+any w:how+i
      w:in+our w:leitur+| w:musica+| w:must+not w:nessa w:nurse w:of+trial w:one+off w:ought+to
      w:pantal w:pause w:plan+| w:playli w:questi w:regra w:regra+de w:requis w:rough w:rule
      w:say+which w:talk+only w:techni w:test+suite w:thread+| w:tiene w:to+build w:user+| w:value
      w:yes w:yes+| w:|+desenh w:|+double w:|+fecha w:|+i w:|+invest w:|+querem w:|+talk
  - weight: 0.11
    features: >
      object:requirements w:0 w:anadir w:around w:build+screen w:client+| w:do+they w:doing w:fazer
      w:forty+minute w:from+our w:late w:lectur w:my+own w:never w:objeti w:papel+| w:pedir+cita
      w:prueba w:qualqu+coisa w:rent w:sketch+screen w:some+sort w:their+email w:time w:told
      w:versao w:what+goe w:who w:would+we w:|+all w:|+objeti w:|+put w:|+should w:|+solo w:|+widget
      w:|+write
  - weight: 0.1
    features: >
      object:decisions w:app+| w:are+not w:are+we w:baixar w:big w:build+it w:clinic w:custom+would
      w:day+| w:deal+with w:divide w:flat w:for+new w:forty w:give+me w:histor+| w:idea+| w:is+too
      w:it+do w:it+| w:layer+| w:leitur w:log w:make+thi w:manage+| w:mes+| w:modulo+de w:navega
      w:negoci w:onboar w:ought w:people w:prefer+| w:puedan w:resolv w:s+patien w:sensib+first
      w:slice w:tarea w:teach w:thing+we w:widget+| w:work+| w:|+escolh w:|+idea w:|+plante
  - weight: 0.09
    features: >
      act:devise>decisions manner:irreversible manner:irreversible? w:again w:behavi+|
      w:bigges+custom w:bookin+| w:build+nothin w:dado w:del+modulo w:do+in w:do+lancam w:donde
      w:for+us w:grant w:haz w:here+s w:histor+de w:how+we w:it w:it+feel w:it+from w:let+you
      w:mas+client w:motiva w:orm w:orm+| w:our+bigges w:our+error w:pager w:plante w:princi
      w:put+them w:sem w:shape w:share w:sign+| w:single w:sobre w:to+their w:vez+| w:we+ll
      w:what+that w:|+haz w:|+mock w:|+requir
  - weight: 0.08
    features: >
      act:ask>other act:devise>designs term:what_people_ask_for w:add+second w:api w:area+do
      w:banner+| w:blueto w:booked+| w:break+my w:buildi+| w:can+charge w:chain w:chat+| w:could+not
      w:could+one w:da+para w:dejalo w:delive+| w:desenh w:differ+thing w:draft w:drop w:escrit+|
      w:estari w:every+time w:flesh w:flesh+out w:get+at w:happen+when w:have+one w:house w:house+|
      w:how+would w:it+under w:keyclo w:keyclo+| w:lay+it w:layout w:mano w:me+manual w:milest
      w:modelo w:mum+could w:mvp w:my+kid w:not+find w:on+train w:one+go w:one+of w:pagina w:papel
      w:para+primei w:pedir w:portal+| w:precis w:prefer w:que+e w:que+faz w:s+api w:saturd
      w:saturd+| w:screen+| w:spread w:train+| w:tudo+que w:uno w:use+it w:used w:what+give
      w:where+to w:|+dejalo w:|+flesh w:|+group w:|+price w:|+securi w:|+sort
  - weight: 0.07
    features: >
      act:alter>documents field:outside_services? w:any w:anyone w:at+anothe w:auth0 w:auth0+|
      w:build+next w:compar+keyclo w:con+sus w:config+file w:de+arquiv w:develo w:duplic+| w:etsy
      w:etsy+s w:ever+get w:everyt+| w:for+forty w:for+our w:from+forum w:how+well w:kind w:kind+of
      w:mis w:mock w:musica w:my+note w:on+empty w:on+how w:on+| w:pay w:photo+| w:pick+| w:proces+|
      w:quai w:querem w:reorde w:reques+from w:reserv+con w:shoppi+list w:should+be w:swap+shift
      w:tablet w:tell+whethe w:thi+into w:to+our w:to+run w:user w:verify+it w:visito+| w:watch
      w:with+it w:write+one w:|+auth0 w:|+especi w:|+saca
  - weight: 0.06
    features: >
      act:describe>other field:programming? manner:settled manner:settled? w:algo+que w:anunci
      w:audit+| w:back+after w:bad+| w:bit w:by+what w:cada w:copied w:dark w:design+it
      w:design+screen w:everyt+in w:film w:for+shared w:fora w:from+their w:given+what w:go
      w:group+them w:gym w:home+tab w:inform+| w:just+say w:kick w:know+it w:label w:lancam
      w:land+on w:listen w:lo+que w:minimo w:mvp+| w:my+recipe w:option+| w:out+how w:out+whethe
      w:page+| w:path w:phase w:phase+| w:printe w:proxim+trimes w:que+podria w:ready+before
      w:recipe+box w:region w:scanni w:signed+in w:sincro+| w:sort w:split+bill w:storie+for
      w:templa w:thi+featur w:todo w:trimes+| w:trying w:wall w:weekly+| w:which+should w:|+billin
      w:|+driver w:|+nice
  - weight: 0.05
    features: >
      act:ask act:make>decisions field:outside_services manner:and_build_it manner:and_build_it?
      w:about w:anothe+s w:archiv+with w:bateri w:bill+| w:board w:booked w:can+only w:cost
      w:define+escopo w:dia+| w:doe+anythi w:donor w:double w:em+requis w:empty+dashbo w:estamo
      w:findin w:for+that w:from+one w:hotel w:in+to w:is+copied w:is+right w:isso+| w:it+in w:it+to
      w:leavin w:lo w:logado w:mid w:mum w:my+mum w:nota w:offlin w:otra w:own+| w:pacien+|
      w:para+eu w:real w:said w:search+| w:sensit w:should+offer w:slice+| w:spec+for w:surviv+|
      w:to+add w:todo+sistem w:vamo w:was w:what+can w:what+our w:where+are w:with+one w:would+piece
      w:you+change w:|+adapta w:|+addres w:|+also w:|+bateri w:|+doc w:|+por w:|+save w:|+ship
      w:|+sincro w:|+what
  - weight: 0.04
    features: >
      act:write>other last:alter mood:statement w:25 w:acesso+| w:adapta w:algum w:algun w:also
      w:analis w:asking+for w:before w:bien w:chart+| w:correo w:covera+for w:data+model w:de+lista
      w:de+trocar w:dni+de w:do+modulo w:draw+up w:dua w:entien w:escolh w:escopo+da w:estava
      w:estava+logado w:everyo w:for+thi w:got w:guide+for w:half w:hay+que w:homewo w:i+signed
      w:into+small w:ja+estava w:know+| w:linked w:logado+contin w:make+me w:me+every w:modo w:nasty
      w:non w:nova w:online w:or+just w:or+on w:our+custom w:pausa w:pausa+| w:people+to
      w:queda+fuera w:quem+ja w:regist+aparec w:rethin w:reward w:right+| w:securi+tab w:senha+|
      w:shift+| w:tambie w:them+in w:three+week w:time+| w:to+kick w:trocar+senha w:two+of
      w:us+anythi w:vez w:wareho w:we+start w:we+stop w:whethe w:which+one w:who+can w:who+has
      w:with+way w:|+break w:|+com w:|+deixa w:|+descri w:|+out w:|+pull w:|+rethin w:|+tell
      w:|+transl w:|+wirefr
  - weight: -0.04
    features: >
      act:mend>documents act:settle>decisions field:machine_learning last:compare w:12 w:30 w:8 w:aa
      w:aba w:abando+| w:about+80 w:about+to w:acopla w:add+export w:adult w:after+pastin w:agent
      w:album+| w:algo+| w:analyt w:androi+| w:any+more w:aparec+como w:aparec+inteir w:aponta
      w:appear+for w:appoin w:apunta w:around+leap w:arrow w:as+custom w:as+differ w:async
      w:at+glance w:atrasa w:aunque w:avalia+acopla w:backen+| w:baja w:balanc+or w:bar+| w:base
      w:basket+| w:be+using w:becaus+we w:beginn w:bill w:botao w:box w:breadc w:bun w:busca+|
      w:by+one w:cache w:camada w:can+i w:can+refund w:canva w:card w:card+number w:cargar w:carreg
      w:carry w:casa+| w:cenari w:centra w:chama w:charge+custom w:check+in w:clock+change w:clock+|
      w:cobert+| w:coluna w:coment w:comma w:compar+two w:compil w:comple+| w:compra+| w:comput+on
      w:comum w:confer w:congel w:conseg+fazer w:contri+al w:convie w:convit w:coorde w:corrid+|
      w:corrig+errata w:could+blind w:criter+| w:critiq+our w:cual w:cuatro w:cuenta+| w:curso
      w:da+conta w:danger w:de+conexi w:de+correo w:de+gasto w:de+imagen w:de+produt w:debe w:decemb
      w:decide+| w:delete+| w:deleti+thing w:demai w:digit+code w:digit+| w:dime+que w:discor
      w:discou w:discus w:disk+| w:displa+| w:do+client w:do+formul w:do+it w:do+manual w:do+servid
      w:domain w:dry w:dry+run w:dump w:durati+| w:e w:each w:easier+to w:egg w:emit w:en+paso
      w:entien+| w:entire w:entra+en w:entrar+| w:envio+| w:errado w:es+peligr w:escrib+prueba
      w:especi w:eu w:event+| w:exampl+in w:execut w:expira w:explic w:eye w:fake+clock w:faz+troca
      w:februa w:feed+| w:find+free w:fine w:firmwa+| w:first+one w:fiscal w:fish w:fish+comple
      w:flight w:flip w:flow+for w:fly w:fly+| w:font w:for+everyo w:for+missin w:for+order
      w:for+thirty w:forget w:forgot+passwo w:form+is w:form+| w:fortun w:found w:four+copie w:frame
      w:friend+wordin w:front+door w:fronte+| w:gate w:gate+| w:gato w:gato+| w:get+you
      w:gettin+starte w:glance+| w:go+on w:go+or w:goe w:goe+to w:grafic+de w:greet w:gues w:hand
      w:hand+| w:handwr w:has+finish w:hash w:helper+| w:heroku w:hook+| w:hover w:http+client
      w:i+click w:i+try w:imagen w:import+from w:import+que w:imposs w:in+code w:in+each w:in+locals
      w:inclui+| w:indent w:input+are w:ins w:inteir+| w:invita+| w:ios w:iphone w:is+dead w:is+none
      w:is+out w:it+cost w:it+first w:it+just w:it+possib w:iterat w:journe w:just+add w:jwt w:kafka
      w:key+for w:key+in w:known w:langua w:large w:length w:librar+| w:line+in w:ll w:ll+do
      w:llegan w:loaded w:logger w:login+| w:loop w:mandar w:manten w:mapa+de w:mapbox w:markdo+|
      w:may w:media w:medico w:merge+| w:messag+| w:midnig w:mile w:missin+from w:mod w:modelo+|
      w:mouse+| w:movil w:my+ex w:my+laptop w:na+pasta w:necesi+que w:newest w:newest+first
      w:no+color w:no+go w:no+idea w:no+signal w:noise w:noise+| w:not+return w:nothin+to w:nueva
      w:on+releas w:one+anothe w:one+custom w:one+instal w:one+long w:one+still w:only+by w:onto+it
      w:opinia w:or+are w:other+people w:other+websit w:overvi w:padrao w:panda w:pane w:pane+|
      w:pantal+para w:paper+only w:para+calcul w:parar w:parcel w:part+of w:pasted w:pastin w:path+|
      w:peligr w:people+do w:people+s w:people+throug w:people+will w:people+with w:permit
      w:permit+export w:perten w:peso w:pesqui w:pestan w:php w:pi w:pixel+| w:pizza w:plan+for
      w:point+out w:pollin w:ponla w:pop+up w:popup+appear w:por+correo w:port+whole w:post+to
      w:postma w:preco w:prepar w:price+| w:printi w:privad w:probar+ante w:prod w:progre+bar
      w:projet w:promet w:prompt w:propoe w:propon+como w:proyec w:prueba+para w:pulsar w:punto+|
      w:pupil+| w:que+devuel w:quebra+| w:quedan w:quicks+is w:quoted w:rapido w:read+only
      w:really+came w:receip+to w:recomp w:recove w:redise+pantal w:refund+| w:releas+candid
      w:renomb w:reorga w:reques w:result+| w:resume w:review+archit w:right+now w:roubad w:routin
      w:s+releas w:s+still w:safe+to w:sala w:save+| w:say+0 w:say+she w:say+why w:schema+|
      w:se+salta w:sectio+| w:secure w:secure+| w:see+anothe w:see+what w:seed w:seeing
      w:self+hostin w:send+it w:seu w:shape+| w:siempr w:siempr+| w:sign+in w:signal+| w:simpli
      w:skippe w:so+quero w:sola w:some+other w:someth+about w:someth+we w:somewh+to w:source+of
      w:spec+are w:specia w:specif w:stagin w:statu w:stay+in w:stop+that w:sube w:sugere w:suppor
      w:tabla+| w:tarjet+| w:ten+second w:that+they w:that+two w:them+as w:themse w:there+are
      w:there+s w:thi+| w:thin w:thing+on w:thrott w:throug+how w:tienen+que w:time+in w:timer+|
      w:timeta w:tip w:to+2 w:to+anothe w:to+ask w:to+edit w:to+merge w:to+open w:to+reorde w:to+say
      w:to+us w:toast w:toml w:top+of w:topic w:topic+per w:torren w:tour+| w:tra w:track w:turn+up
      w:twilio w:usable w:usado+| w:usan w:used+| w:vem w:visiti+some w:vista+de w:vpn w:vulner+|
      w:walk+throug w:walled w:walled+off w:way+round w:websoc w:week+off w:what+will w:whiteb
      w:will w:with+test w:withou+mouse w:work+in w:wrappe+| w:wrote w:you+think w:you+try w:zsh+|
      w:|+ante w:|+aplica w:|+app w:|+back w:|+be w:|+chart w:|+cron w:|+cronom w:|+duplic w:|+eu
      w:|+expiry w:|+explic w:|+first w:|+grafic w:|+guarda w:|+hoje w:|+integr w:|+invite w:|+just
      w:|+manual w:|+migrat w:|+other w:|+ponla w:|+propoe w:|+publis w:|+query w:|+recomm w:|+redi
      w:|+refres w:|+renomb w:|+reset w:|+self w:|+share w:|+simpli w:|+step w:|+strang w:|+sube
      w:|+sus w:|+teste w:|+traili w:|+try w:|+whoeve w:|+would
  - weight: -0.05
    features: >
      act:ask>documents act:examine>requirements act:make>other act:mend>designs field:programming+
      last:make w:1+| w:140 w:5+| w:80+000 w:900 w:95 w:99 w:about+them w:abre+app w:accoun+with
      w:aceita+| w:aconte w:acros w:age w:agpl w:agreed+| w:alarm w:all+my w:allowe+to w:almace
      w:angula w:anythi+| w:apart w:apart+| w:app+pela w:archiv+or w:are+they w:argume+| w:arredo
      w:at+our w:audio w:biblio+| w:bill+double w:block+| w:branch+agains w:build+| w:c w:cambia+|
      w:cambio+| w:caminh w:can+call w:can+we w:candid w:card+| w:carrit+| w:cartao w:case+for
      w:case+in w:centre+| w:chart w:check+that w:clas+| w:cli+| w:click+| w:closed w:cobra
      w:code+with w:codigo+| w:color w:comerc+| w:comman+palett w:commit+| w:como+deberi
      w:compar+with w:confir+it w:confus+| w:conseg+ler w:consul w:conver+de w:conver+| w:copia+|
      w:correc+it w:could+be w:could+it w:count+say w:cpf w:creati w:credit w:criar w:cycle
      w:dado+de w:databa+that w:date+with w:de+2 w:de+codigo w:debug w:delive+addres w:depart
      w:device+| w:devolv w:diagno+| w:direcc+de w:discon w:dist w:django w:do+everyt w:docker w:doi
      w:door+| w:drawn w:enable+| w:encuen w:entren w:enviro w:errata w:escape w:estamo+mandan
      w:even+with w:exchan+rate w:expens+| w:expose w:facil w:favor+| w:fechar w:fechar+| w:feedba+|
      w:few w:filter+by w:first+time w:five+star w:flatma w:for+same w:for+ten w:from+math
      w:from+rest w:fronte w:geocod w:get+drawn w:glance w:go+wrong w:going+back w:going+from
      w:grocer w:hambur w:handle+| w:happen w:happil w:hasta w:have+it w:hay+| w:helpin w:histor+tab
      w:hoje w:horari w:host w:human w:hurt w:id+| w:identi w:impres w:imprim w:in+browse w:in+here
      w:in+one w:in+ten w:in+their w:index w:inicio w:instru w:interf w:interf+| w:interv w:into+its
      w:is+not w:it+doe w:it+somewh w:it+sound w:janela w:job+| w:keep+hittin w:land w:leitor+de
      w:lesson w:let+custom w:let+people w:lighte w:linter w:live+in w:llegue w:loan w:locals+|
      w:loggin w:long w:lookup w:mal w:march w:match+| w:math w:math+random w:medica w:meno+|
      w:mentio+in w:mislea w:mismo w:mixpan w:mixpan+| w:monta+plano w:mouse w:move+it w:mucho
      w:mudari w:must+keep w:my+delive w:my+diary w:my+flatma w:my+tablet w:nada+| w:necesi
      w:neste+reposi w:newcom+get w:next+month w:night+| w:nightl+batch w:nombre+de w:normal w:nos
      w:not+port w:number+in w:numeri w:of+text w:of+thi w:off+| w:on+paper w:on+phone w:on+same
      w:once+if w:one+time w:only+want w:or+hide w:or+is w:or+no w:or+one w:order+by w:ordina
      w:our+| w:page+where w:pago+| w:paper w:parall w:partne+| w:passo w:patch w:people+keep
      w:perder w:perfil w:picked+up w:planif w:please+sort w:plugga w:plugin+| w:polar w:por+mes
      w:port+anythi w:postgr+| w:preset w:preset+| w:pricin+page w:proces+with w:pull+in w:python+3
      w:qual w:que+caso w:que+conseg w:que+es w:que+ja w:que+nao w:quem+abre w:razona w:read+|
      w:recarg w:receta w:regist+| w:respon w:retrie w:review+| w:rodape w:rss w:s+mislea w:s+on
      w:saem w:safari w:salen+en w:salta w:same+thing w:say w:scope w:search+box w:search+find
      w:seat w:see w:segfau w:segund+| w:sellin w:should+own w:sign w:signal w:site+at w:size+|
      w:so+they w:solo+dime w:somewh+| w:sql w:start+up w:starte w:stat w:store+| w:strate
      w:string+| w:strip w:style w:suma w:system+| w:tab+or w:tabla w:target w:tauri+| w:teenag
      w:tempo+| w:ten+| w:text+| w:that+happen w:that+i w:them w:they+arrive w:they+do w:they+see
      w:think+it w:think+of w:think+throug w:third+party w:ticket w:tiempo w:tienen w:title+|
      w:to+hook w:to+one w:to+ordina w:to+people w:to+severa w:tomorr w:too+much w:transa w:transi
      w:trip+up w:tuesda w:typed w:unchan w:unchan+| w:unders+what w:usado w:valid w:ven w:view+for
      w:vue w:watche w:we+do w:we+want w:webhoo w:well+| w:what+was w:when+there w:which+file
      w:why+| w:widget w:will+be w:will+not w:with+everyt w:wordin+| w:workin w:workin+| w:workou
      w:worksp w:wrap w:wrappe w:write+that w:yester+s w:|+acros w:|+admin w:|+automa w:|+bump
      w:|+conser w:|+contri w:|+editar w:|+eso w:|+estoqu w:|+even w:|+friend w:|+ha w:|+ja
      w:|+keepin w:|+librar w:|+lista w:|+log w:|+logo w:|+lose w:|+or w:|+page w:|+plu w:|+plugin
      w:|+read w:|+resend w:|+right w:|+segfau w:|+separa w:|+thi w:|+unread w:|+upgrad w:|+versio
      w:|+walk w:|+we
  - weight: -0.06
    features: >
      field:user_interfaces+ w:0+even w:00 w:1+1 w:5 w:about+one w:activi w:activi+| w:adapte+|
      w:added w:all+way w:alread+| w:aluno w:aparec w:app+talk w:argume w:around+for w:arquit
      w:as+they w:ask+for w:at+which w:at+| w:backgr+| w:badge+| w:bank+statem w:bucket w:cada+vez
      w:cadast w:came+from w:can+see w:can+| w:cashie+can w:changi w:chave w:choose+one w:cinco
      w:clave w:cold w:cold+| w:colour w:column+| w:comerc w:como w:como+modela w:compar w:compon+|
      w:compru+algo w:conexi w:contad+de w:could+read w:crashe w:crea w:cronom w:cuenta w:cursor+|
      w:custom+upload w:custom+| w:d+regret w:dark+theme w:data w:datase w:de+hora w:de+otra
      w:de+outro w:de+tela w:decisi w:dev w:device w:dia w:diary w:diff+| w:digita w:disena w:displa
      w:draggi w:due w:each+with w:editen w:else+is w:en+mapa w:en+mi w:evalua+| w:evento w:expiry+|
      w:export+to w:failin w:fifty w:fifty+time w:fila w:finger w:first+run w:flag+| w:flaky
      w:for+just w:for+people w:gatewa w:german w:get+my w:girar w:git w:give+up w:go+red w:going+to
      w:guide+| w:hardco w:have+severa w:hittin w:i+get w:idea+only w:if+i w:implem+it w:in+app
      w:in+way w:interc w:invent+| w:is+free w:is+green w:it+again w:it+ought w:it+use w:jumper
      w:just w:just+by w:just+verdic w:know+about w:latera w:libera w:local+disk w:mailer w:mailer+|
      w:make+sure w:manual+| w:mao w:matrix w:merece w:met w:met+or w:mete w:micros w:micros+|
      w:migra w:mira+que w:move+from w:move+to w:muestr w:my+notebo w:name+is w:networ w:no+sabe
      w:not+though w:note w:now+that w:number+| w:of+thing w:on+last w:open+app w:order+histor
      w:order+is w:other+s w:overfl w:page+for w:page+on w:page+with w:parte+do w:pasa w:pasan
      w:passin w:passo+passo w:pedido+| w:pie w:pin+| w:plan+de w:planil w:platfo w:portad w:portug
      w:posted w:poster w:printa w:privat+| w:propon w:put+it w:que+cambia w:rate+| w:react+|
      w:read+my w:recurr+invoic w:redond w:regist+their w:repart w:repeat w:resend w:reserv
      w:revisa+si w:role w:root w:run+of w:run+tour w:ruta w:s+me w:s3 w:salary w:saving+|
      w:seam+are w:search w:sell w:servid+de w:set+| w:sharp w:should+go w:should+they w:show+up
      w:sideba w:sign+up w:sort+it w:spinne w:sqlite w:star+rating w:static+site w:still+get
      w:straig+into w:subcom w:subjec w:subjec+| w:summar w:sure+it w:tab+| w:tablet+| w:tag
      w:tarjet w:tecla w:telefo+de w:termin w:test+covera w:teste+do w:that+must w:there+someth
      w:they+should w:thi+repo w:third w:three+time w:tienda w:till w:timeli w:to+downlo w:to+each
      w:to+match w:to+other w:to+top w:touche w:troubl+page w:true w:trust+it w:turnin w:url+for
      w:user+input w:userna w:varia w:variab w:venda w:vez+que w:waitin w:wanted w:we+say
      w:what+else w:when+list w:whenev+i w:where+seam w:wishli w:write w:zone w:|+after w:|+allow
      w:|+big w:|+bot w:|+coloca w:|+cover w:|+crea w:|+create w:|+deja w:|+disena w:|+everyw
      w:|+feed w:|+forwar w:|+google w:|+histor w:|+hold w:|+into w:|+mentio w:|+mete w:|+migra
      w:|+muda w:|+passin w:|+pedido w:|+propon w:|+qualqu w:|+refact w:|+rename w:|+robo w:|+server
      w:|+six w:|+someon w:|+spinne w:|+sugges w:|+tecla w:|+though w:|+undo
  - weight: -0.07
    features: >
      field:distributed_work+ field:games last:examine w:20 w:4+0 w:7 w:acceso w:access w:acesso
      w:acros+all w:adapte w:adivin w:adr+| w:ahora w:anexo w:anonym w:antigo w:ao+mesmo w:app+feel
      w:appear w:approa w:arm64 w:arquiv w:articl+on w:as+well w:assume w:banner w:been w:behind+|
      w:binary w:bindin w:bottom w:budget+| w:callba+to w:can+tell w:carpet w:carrin+| w:certo
      w:change+my w:channe w:checki+| w:clicki w:close+it w:cobert w:cockpi w:cockpi+| w:code+come
      w:codigo+de w:contad w:dbt w:de+negoci w:de+teste w:deberi+poder w:dos+person w:dot+| w:drag
      w:driven w:each+of w:easier w:enable w:enrolm+| w:envio w:europe w:eviden+| w:exampl+|
      w:expens w:far w:fix+typo w:for+more w:forgot w:four+digit w:from+callba w:global+single
      w:grado w:grey w:ha w:hang w:hard w:hidden+| w:hosted w:i+change w:inbox w:indepe+| w:ingest+|
      w:into+troubl w:is+cancel w:is+wall w:isolat w:it+can w:it+has w:it+say w:js+| w:json+|
      w:judge w:judge+whethe w:keyboa w:know w:knowin w:kotlin+| w:leap w:leitor w:levant w:levar
      w:librar w:librar+would w:linha w:link+| w:lleval w:locals w:lose w:main w:match w:median+|
      w:mentio w:mesmo+tempo w:modela w:modulo+| w:move+them w:nan w:negoci+de w:no+celula w:no+meu
      w:no+nome w:nobody+can w:nossa w:nosso w:obviou w:oculta w:oculta+| w:of+us w:on+what
      w:out+which w:overni+| w:packag+| w:parame w:pas w:pasar w:passe w:picked w:pickle+load w:plu
      w:poke w:previo w:procur w:proper w:proxy+| w:quando+dua w:que+paso w:quebra+quando w:quicks
      w:quien w:quiz w:read+our w:receiv w:redesi w:reject w:remove+| w:reopen w:repo+| w:rest+|
      w:rotate w:ruim w:saldo w:sample w:scanne w:se+queda w:secret w:set+up w:settin+page w:sheet
      w:should+each w:should+just w:sigue w:single+| w:sitema w:solo w:some+| w:someti w:sozinh
      w:sozinh+| w:static w:su+cuenta w:sugges+friend w:tag+| w:team w:term w:term+| w:tester
      w:their w:them+to w:thi+week w:thread+into w:throug+what w:to+back w:to+read w:to+see w:toggle
      w:tour w:tree w:ts w:tudo w:turno+| w:up+after w:url+| w:ux w:v1 w:v2 w:vacia w:vai w:varian
      w:voce w:want+their w:we+pay w:websit w:welcom w:what+thi w:what+would w:when+order w:where+i
      w:why+do w:workin+after w:ya w:yjs w:you+re w:zoom w:zsh w:|+cookie w:|+delete w:|+did
      w:|+electr w:|+enlace w:|+genera w:|+gente w:|+import w:|+inclui w:|+invita w:|+judge w:|+last
      w:|+lleval w:|+point w:|+port w:|+procur w:|+redesi w:|+say w:|+suite w:|+switch w:|+toolti
      w:|+typing w:|+will
  - weight: -0.08
    features: >
      act:compare act:make>designs field:payments? manner:later manner:later? manner:wish+ w:1+2 w:3
      w:4+| w:abando w:accide+| w:admin+| w:al+reve w:allowe w:anothe+| w:archit w:are+worth
      w:arquit+| w:bate+com w:believ w:best+| w:blocke w:bom w:browse+| w:calend w:called w:came
      w:case w:centre w:click+throug w:cluste w:codeba w:cola+de w:compru w:conta w:contra+say
      w:copie w:corrig+| w:count w:course+| w:cumple+criter w:custom+record w:cut+off w:de+dato
      w:de+outra w:del+ticket w:deve+ficar w:differ+custom w:do+carrin w:done w:dos+vece w:dot
      w:double+| w:down+how w:durati w:elegir w:engine w:error+| w:expect w:expire+| w:expiry
      w:extra w:falta w:faq w:favor w:fetcha w:file+it w:fire w:fix+| w:for+saved w:from+us
      w:from+web w:get+in w:get+lost w:gettin w:has+been w:have+not w:header+| w:headph w:hide
      w:holdin w:hour+| w:how+you w:icon w:in+editor w:in+schedu w:instea+of w:intent w:into+someth
      w:invali+| w:is+finish w:is+for w:keep+playin w:keep+workin w:keepin w:key+| w:know+how
      w:layout+for w:les w:librer w:lista w:lista+| w:locked w:logic w:longer w:lune w:made w:mapa+|
      w:market+where w:meu+app w:millio w:minuto+| w:monito w:nas w:near w:nested w:no+longer
      w:not+tell w:not+trust w:odd w:on+every w:on+first w:on+projec w:or+not w:out+to w:overni
      w:palett w:panel+| w:partit w:paso+de w:passwo+| w:pedido w:percen w:phone+number w:plano+de
      w:pop w:portat w:progre+| w:propri w:pull+reques w:put+thi w:que+atuali w:redi w:restar w:reve
      w:run+in w:safe w:sao w:separa+| w:set+it w:shippi w:shoppi w:show+| w:sms w:sorted w:spend
      w:statem w:substi w:sugges w:sure w:svelte w:system w:test+for w:that+work w:them+so w:to+it
      w:to+seller w:to+work w:toolba w:try w:try+on w:unlock w:up+by w:update+| w:ve+alread w:vece+|
      w:vendor w:vs w:what+you w:where+it w:who+know w:with+warnin w:wizard w:worker+| w:yester
      w:you+go w:|+acha w:|+al w:|+blocke w:|+browse w:|+cli w:|+close w:|+evalua w:|+it w:|+licenc
      w:|+mark w:|+mas w:|+pesqui w:|+restru w:|+settin w:|+start w:|+verify w:|+vista
  - weight: -0.09
    features: >
      act:examine>other field:payments+ field:testing+ w:accoun+is w:action w:alguem w:answer+|
      w:ante w:ask+first w:attach w:attrib w:autome w:badge w:barcod+| w:barra w:basket w:below
      w:blind w:blog w:book+| w:bookin+form w:break+| w:call w:carrit w:cashie w:catego
      w:circul+import w:clean w:come+from w:condit w:conta+| w:contin w:cope w:cope+| w:corner
      w:ctrl w:cup w:cup+into w:cup+| w:cursor w:custom+keep w:custom+s w:dame w:data+| w:dato+de
      w:deadli w:delay w:desliz w:devuel w:diagno w:do+you w:end+in w:enforc w:enforc+it w:engine+|
      w:enough+for w:enrolm w:equipo w:esta+rama w:estoqu w:ex w:exchan w:exerci w:exist+for
      w:fichei w:firmwa w:five+condit w:flow w:flutte+| w:for+my w:form+into w:go+to w:go+with
      w:gradle w:halvin w:halvin+recipe w:how+releas w:includ w:integr w:it+only w:it+so w:lanzam
      w:leak+| w:leer w:ler w:lexer w:lint w:look+at w:lote w:maquin w:meet+criter w:menu+| w:migrat
      w:mil w:more+| w:mqtt w:na w:natura w:note+| w:numero w:on+my w:only+| w:overla w:para+quem
      w:party w:pas+| w:pela+primei w:play w:pone w:post+| w:primei+vez w:projet+| w:promis+|
      w:public+| w:qr w:que+abre w:rating w:read+it w:recipe+turn w:recome w:recome+| w:refres
      w:report w:reserv+| w:review+my w:rota w:saniti w:score w:se+pierde w:seam w:sensor
      w:should+includ w:show w:sistem w:so+it w:so+much w:son w:start+on w:start+| w:string w:submit
      w:tamanh w:tela w:teste+para w:thi+on w:timeou w:to+know w:to+regist w:to+what w:to+write
      w:town w:try+| w:turno w:upgrad+note w:use+someth w:vaga w:valida w:valor w:versio w:versio+|
      w:veze+| w:view+of w:vite+| w:vote w:way+we w:we+ask w:what+happen w:what+they w:which+would
      w:whiche w:whoeve w:wind w:wordin w:|+anyone w:|+autoco w:|+banco w:|+cashie w:|+conver
      w:|+correc w:|+dame w:|+deprec w:|+drop w:|+enforc w:|+es w:|+halvin w:|+order w:|+plan
      w:|+report w:|+servid w:|+tab w:|+test w:|+vamo w:|+wind
  - weight: -0.1
    features: >
      field:payments field:privacy+ field:search_engines field:search_engines?
      field:system_structure manner:upheaval+ w:80 w:accide w:actual+meet w:ajusta w:altern+to
      w:arrive+| w:assert w:autoco w:aviso w:be+| w:before+we w:branch+actual w:button+| w:by+accide
      w:by+hand w:caduqu w:cart+| w:caso+raro w:checke w:checkl w:coloca w:contra+| w:copia w:crash
      w:csv+| w:deleti w:deskto w:detect w:direcc w:each+time w:endpoi+| w:erase w:es w:existe+|
      w:failur w:fake w:feel+that w:fetche w:find+out w:flutte w:folder+| w:for+year w:frozen
      w:gauge w:give+it w:give+them w:google w:green+| w:guia w:harden w:have+no w:her w:honest
      w:hook+it w:i+open w:in+client w:indepe w:input+| w:invali w:it+must w:it+out w:ja w:junto
      w:junto+| w:justif w:kit w:laptop w:model w:module+| w:nightl w:not+see w:notebo+| w:off+by
      w:on+intern w:one+shared w:open+it w:openst w:our+app w:page+that w:panel w:pantal+de w:pelo
      w:people+use w:pierde w:player+| w:playin w:possib+| w:proxy w:quanti+| w:quero+so w:random+|
      w:readin w:recipe+| w:resolv+| w:result w:reused w:reword+them w:robo w:salen w:scan w:send+|
      w:shippe w:shuffl w:spec+| w:split w:start+with w:still+open w:stripe w:struct+for w:su
      w:suite+leave w:swap+| w:telefo w:tempor w:theme w:thi+branch w:thi+spec w:thi+to w:to+change
      w:trabaj w:typing w:user+get w:verify+for w:veze w:view+where w:visiti w:we+know w:were
      w:what+people w:which+scenar w:why+doe w:write+some w:x w:|+ajusta w:|+confir w:|+cuando
      w:|+defaul w:|+justif w:|+kill w:|+mail w:|+offer w:|+pin w:|+precis w:|+produc w:|+puede
      w:|+route w:|+shuffl w:|+ticket
  - weight: -0.11
    features: >
      act:examine>decisions field:databases+ last:describe last:write w:after+i w:alguna w:allow
      w:archiv+| w:audito+de w:back+office w:box+| w:broken w:compro+| w:comput w:contro w:correc
      w:critiq+thi w:de+segura w:diez+vece w:differ+| w:disk w:editar w:em+servic w:episod w:failed
      w:ffmpeg w:ficar w:forwar w:give+way w:global w:hay w:he w:http w:in+ticket w:ingest w:is+that
      w:it+work w:itself w:itself+| w:line+| w:listin w:monore w:new w:nombre w:none+| w:novo w:of
      w:ok w:out+of w:out+why w:pago w:pdf+| w:people+| w:person+| w:pon w:proces w:pupil
      w:que+situac w:query w:ran w:readab w:readme w:report+card w:satisf w:select w:should w:simula
      w:situac w:song w:streak w:ta w:tela+de w:test w:than+it w:that+walk w:that+way w:there+anythi
      w:ticket+sale w:tira w:to+get w:to+keep w:toolti w:troubl w:twice+| w:typo w:unread w:vece+mas
      w:venta w:viewer w:visita w:vite w:wall+of w:way+first w:way+| w:we+get w:which+part
      w:white+page w:wire+it w:write+up w:writin w:|+anythi w:|+bring w:|+dime w:|+melhor w:|+not
      w:|+on w:|+pon w:|+tauri w:|+thing w:|+tira w:|+update
  - weight: -0.12
    features: >
      field:embedded_systems field:embedded_systems? field:observability field:system_structure? w:a
      w:about+our w:acepte w:adr w:agrega w:album w:alphab w:aplica+| w:ask w:away w:backen w:batch
      w:becaus w:beta w:binari w:blank w:block w:bump w:by w:calcul+de w:campo w:can+never
      w:checko+| w:clas+for w:covera w:cut+| w:direct w:early w:esta w:everyt w:eviden w:existi
      w:exit w:for+all w:formul+| w:given w:habria w:habria+que w:handin w:health w:help+articl
      w:if+you w:invite w:is+one w:let+me w:m w:machin+| w:meet w:mejor w:memory w:month+| w:mundo
      w:newcom w:nobody+notice w:not+be w:of+my w:on+each w:or+should w:postin w:pr+| w:pressi
      w:previe w:produt+| w:record+| w:releas w:reword w:room w:screen w:se+entien w:segund w:segura
      w:seller+| w:servic+de w:sistem+em w:so+| w:stock w:suit+us w:that+say w:those w:throug
      w:to+cut w:todo+mundo w:top w:traili w:trap w:trip w:turn+out w:view w:visual w:we+store
      w:window+| w:workfl w:you+can w:|+agrega w:|+con w:|+instal w:|+necesi w:|+one w:|+record
      w:|+reques w:|+reword w:|+stock w:|+tem
  - weight: -0.13
    features: >
      act:alter act:alter>designs act:prove>other w:accoun+| w:adicio w:agenda w:agreed w:are+these
      w:away+| w:betwee w:biblio w:cambio w:capa+de w:celula w:change+| w:charac w:commit w:contac
      w:contra w:cortad w:counte w:course w:criter+in w:cualqu w:deve w:diff w:differ w:doe+thi
      w:domini w:domini+| w:especi+| w:essa w:estado w:export+featur w:figure w:figure+out w:filtro
      w:folder w:game w:grafan w:grafic w:had w:i+m w:i+need w:implem w:js w:kanban w:kotlin
      w:lancam+| w:lay+out w:local w:markdo w:md+| w:monoli w:mostra w:need+to w:neste w:none
      w:of+what w:operat w:other+| w:our+own w:packag w:parte w:paymen w:pena+dividi w:postgr
      w:receip w:rememb+me w:report+builde w:saved+| w:set w:she w:shoppe w:si+rama w:so+i
      w:someth+that w:source w:thi+app w:though w:thousa w:toda w:ultima w:unit w:ver+pedido
      w:verifi w:visibl w:we+launch w:we+use w:which+is w:xml w:|+adicio w:|+avalia w:|+cambia
      w:|+da w:|+figure w:|+hook w:|+lock w:|+our w:|+priori w:|+quero
  - weight: -0.14
    features: >
      act:make>findings w:1+4 w:are+to w:asking w:automa w:backup w:bate w:before+launch w:bug
      w:build+me w:checki w:circul w:comman+| w:compon w:covera+| w:cria w:cut w:cut+it w:dato+|
      w:de+public w:defaul w:even+though w:got+| w:guide w:head+| w:how+could w:html w:instan
      w:is+it w:leftov w:list+of w:many w:matche w:meant w:my+head w:my+phone w:night w:open+|
      w:outro+| w:pickle w:podria w:produc+| w:prove w:pull w:re w:redise w:releas+| w:rename w:run
      w:sai w:say+1 w:schedu+| w:schema w:se w:se+puede w:server+| w:spellc w:sync w:task w:tenant
      w:that+we w:throw+when w:total w:walk+me w:warnin+| w:we+put w:wheel w:where+should w:why
      w:worker w:wrong+| w:|+cria w:|+custom w:|+en w:|+mira w:|+redise w:|+think w:|+three
      w:|+trial w:|+user w:|+wire
  - weight: -0.15
    features: >
      last:devise manner:unknowns manner:unknowns? w:000 w:2+| w:acha w:bank w:become w:by+side
      w:can+read w:codigo w:cola w:conser w:de+todo w:dead w:dialog w:eso w:expire w:extens w:how+to
      w:limit+on w:logica w:logica+de w:make+that w:minimo+| w:minuto w:mode+for w:ocr w:opinio
      w:outra w:pixel w:podcas+| w:pode w:popup w:possib w:pricin w:provin w:que+no w:quem w:raro
      w:red+| w:refact w:reset w:sessio w:side+by w:snapsh w:strang w:svg w:table w:title w:verdic
      w:vista w:when+you w:wire w:withou w:you+d w:|+actual w:|+falta w:|+leave w:|+ningue w:|+onde
      w:|+so w:|+that
  - weight: -0.16
    features: >
      w:accept w:aceite w:agains+its w:ainda w:alguie w:at+once w:author w:busca w:callba w:caller
      w:daemon w:de+aceite w:de+compro w:decent w:depend w:desde w:diez w:do+other w:doe+it w:down+|
      w:evalua w:family w:follow+it w:foreve+| w:fuzzy+matchi w:inclus w:ingred w:inheri w:instea+|
      w:legacy w:like+to w:logo w:loja w:make+sense w:mandan w:median w:mira w:nome+do w:outro
      w:over+| w:owner w:parser+| w:past w:permis+| w:podem w:public w:pueden w:py+| w:queue
      w:random w:respon+to w:scope+it w:scramb w:slot w:start w:stop+one w:studen w:tap w:tempo
      w:texto w:than w:timer w:to+my w:today+| w:what+person w:with w:your w:zigbee w:|+design
      w:|+follow w:|+hay w:|+permit w:|+split
  - weight: -0.17
    features: >
      last:prove w:abrir w:accept+criter w:aceita w:ano+bisies w:anythi+in w:asking+| w:at w:autori
      w:avalia w:bisies w:bot w:conver w:copy w:correo+| w:create w:da w:digit w:do+frete w:do+we
      w:doe+what w:editio w:end+| w:fetch w:full w:hidden w:how w:i+ll w:inteir w:list w:list+|
      w:live w:misma w:moment w:of+them w:on+friday w:outsid w:people+can w:phone+| w:pin w:pin+down
      w:plain w:point w:promis w:regret w:reposi+| w:rest w:roda w:s+| w:sent w:servic+| w:skip
      w:sound w:stay w:suit w:tab w:to+try w:us+off w:way+to w:when+i w:while w:zero w:|+essa
      w:|+everyt w:|+explai w:|+run w:|+somebo
  - weight: -0.18
    features: >
      field:privacy? mood:question w:articl w:come+out w:convie+para w:deja w:deploy w:dropdo
      w:error w:existe w:first+launch w:flag w:foreve w:foto w:functi w:helper w:how+do w:id w:image
      w:inside w:intern+| w:is w:nome w:notebo w:now w:once+| w:parent w:quero w:round w:second+|
      w:sequen w:task+| w:than+one w:ticket+| w:trial w:type w:video w:want+to w:what+change w:white
      w:with+no w:|+could w:|+now w:|+onto
  - weight: -0.19
    features: >
      act:make>term act:settle>checks manner:sweeping manner:sweeping? object:checks w:acces w:aos
      w:averig w:built w:cart w:confus w:cookie w:de w:de+contro w:each+other w:employ w:estao
      w:exist w:fix+it w:gpl w:has w:header w:launch+| w:manual w:minu w:page+to w:pela w:que+lo
      w:runnin w:short+| w:straig w:taggin w:tell w:they+are w:tie w:|+contra w:|+docume w:|+doe
      w:|+tie
  - weight: -0.2
    features: >
      act:describe>documents field:user_interfaces w:atuali w:balanc w:coding w:dividi w:exampl
      w:form w:friday+| w:good w:has+no w:licenc w:lock w:menu w:move+over w:one+short w:paso
      w:plan+only w:pr w:requir+| w:shared w:step+| w:tauri w:ultimo w:unders w:user+keep w:|+look
      w:|+me
  - weight: -0.21
    features: >
      w:bar w:capa w:catch w:dime w:everyw+| w:forma w:hold w:mapa w:me+how w:me+where w:openin
      w:output w:pasta w:print w:priori w:produc w:sense+to w:struct w:table+| w:talk+to w:they+can
      w:they+re w:trust w:|+si
  - weight: -0.22
    features: >
      field:operations? w:addres+| w:audito w:can+still w:client w:comand w:combin w:contri w:core
      w:could+go w:de+otro w:do w:door w:duplic w:edit w:explai w:field+| w:file+| w:foi+entreg
      w:frete w:login w:look w:mail w:map w:matchi w:mean w:might w:negati w:ningue w:one+proces
      w:por+que w:port w:quedo w:repo w:sabe w:tile w:usar w:|+got w:|+survey
  - weight: -0.23
    features: >
      act:write>checks w:anade w:backgr w:carrin w:cli w:comple w:connec w:cumple w:electr w:emplea
      w:filter w:give+people w:go+| w:invita w:job w:leave w:machin w:make+them w:monday+| w:number
      w:plugin w:por w:red w:retry w:somebo w:these+day w:thumbn w:until w:warnin w:|+anade
      w:|+includ w:|+remove w:|+they w:|+where
  - weight: -0.24
    features: >
      act:prove field:localisation? field:mobile manner:upheaval manner:upheaval? w:as w:click
      w:config+| w:contro+| w:enlace w:in+scope w:mesmo w:part w:pessoa w:sense w:settin
      w:these+accept w:to+use w:when+they w:|+have w:|+implem w:|+let w:|+shortl
  - weight: -0.25
    features: >
      act:make>checks act:mend>requirements field:law field:law? field:mobile? w:bundle w:doe
      w:fail+| w:now+| w:poder w:post w:quanti w:reposi w:sin w:somewh w:throw w:|+add w:|+export
      w:|+rememb w:|+revisa w:|+use
  - weight: -0.26
    features: >
      act:make manner:tiny+ w:aplica w:banco w:can w:could w:cron w:everyw w:front w:fuzzy
      w:keep+asking w:launch w:mark w:meno w:office w:progre w:refere w:revisa w:roadma w:upload
      w:use w:vario w:|+each w:|+redo w:|+troca
  - weight: -0.27
    features: >
      field:distributed_work field:programming object:documents w:10 w:al w:ano w:arrive w:code
      w:export w:export+| w:five w:formul w:go+for w:green w:head w:make+it w:organi w:passa
      w:passwo w:picker+| w:scenar w:servid w:up+in w:whenev w:year
  - weight: -0.28
    features: >
      act:write>documents w:anythi w:databa w:format w:get+rid w:it+down w:rate w:redo w:rid
      w:rid+of w:row+| w:two+people
  - weight: -0.29
    features: >
      manner:fault+ w:criter+de w:empty w:headle w:publis w:shortl w:sleep w:twice w:undo w:|+audit
      w:|+spec
  - weight: -0.3
    features: >
      w:add w:before+i w:confir w:free+tier w:friday w:how+should w:it+was w:let w:load w:melhor
      w:messag w:monday w:node w:python w:que+solo w:range w:tier w:|+compar w:|+corrig
  - weight: -0.31
    features: >
      w:can+not w:corrig w:out+what w:rama w:react w:servic w:since w:swap w:walk w:web
  - weight: -0.32
    features: >
      w:alread w:builde w:column w:csv w:enough w:input w:onto w:permis w:py w:really w:route
      w:saving
  - weight: -0.33
    features: >
      w:abre
  - weight: -0.34
    features: >
      manner:fault manner:fault? w:call+in w:else w:guest w:hour w:is+there w:name+| w:no w:privat
      w:que+foi w:render+| w:stored w:|+review
  - weight: -0.35
    features: >
      act:examine>term field:operations w:addres w:belong+to w:cambia w:critiq w:delete w:in w:otro
      w:over w:regist w:switch w:think w:use+| w:|+critiq w:|+fix
  - weight: -0.36
    features: >
      object:findings w:endpoi w:pueda w:state w:text w:there w:year+|
  - weight: -0.37
    features: >
      w:hook w:item+| w:leak w:vece w:what+could
  - weight: -0.38
    features: >
      w:contai w:dato w:event w:merge w:que+se w:work
  - weight: -0.39
    features: >
      act:alter>other field:accessibility w:altern w:are w:editin w:en w:end w:genera w:own
      w:really+need w:ver
  - weight: -0.4
    features: >
      field:databases w:clas w:date+| w:editor+| w:json w:so w:url
  - weight: -0.41
    features: >
      field:dependencies manner:tiny manner:tiny? w:follow w:guarda w:instea w:survey
  - weight: -0.42
    features: >
      w:audit w:change w:teste
  - weight: -0.43
    features: >
      w:behind w:checko w:compro w:notice w:ou w:right w:update w:verify
  - weight: -0.44
    features: >
      field:identity w:conseg w:out+| w:remove w:s w:size w:suite w:|+check
  - weight: -0.45
    features: >
      w:button w:clock w:comman w:store
  - weight: -0.46
    features: >
      w:import w:parser w:server w:still w:|+suppor
  - weight: -0.47
    features: >
      w:handle w:module w:next+to w:row w:schedu w:work+out
  - weight: -0.48
    features: >
      last:settle w:4 w:con w:picker w:their+own w:|+work
  - weight: -0.49
    features: >
      w:ao w:browse w:calcul w:second w:severa w:today w:window
  - weight: -0.5
    features: >
      w:fail w:field w:intern w:once w:out w:way
  - weight: -0.51
    features: >
      w:anothe w:one+| w:rememb w:where
  - weight: -0.52
    features: >
      act:make>documents field:performance w:fix w:it+up w:item w:|+move
  - weight: -0.53
    features: >
      w:foi w:would+you w:|+can w:|+replac
  - weight: -0.54
    features: >
      field:testing field:testing? w:config w:cuando w:short w:|+are
  - weight: -0.55
    features: >
      w:com w:docume w:limit w:per w:tem w:wrong
  - weight: -0.56
    features: >
      w:page w:replac w:separa w:|+if
  - weight: -0.57
    features: >
      w:archiv w:every w:link
  - weight: -0.58
    features: >
      act:compare>term w:admin w:puede
  - weight: -0.59
    features: >
      w:key w:off
  - weight: -0.6
    features: >
      w:same
  - weight: -0.61
    features: >
      field:distributed_work?
  - weight: -0.63
    features: >
      w:agains w:downlo w:test+|
  - weight: -0.64
    features: >
      w:catalo
  - weight: -0.65
    features: >
      w:|+swap
  - weight: -0.66
    features: >
      w:criter w:record w:you
  - weight: -0.67
    features: >
      field:privacy w:move w:quando
  - weight: -0.68
    features: >
      w:spec
  - weight: -0.69
    features: >
      w:on w:when
  - weight: -0.7
    features: >
      field:dependencies? field:user_interfaces?
  - weight: -0.71
    features: >
      w:both
  - weight: -0.72
    features: >
      field:security field:security? w:send w:step
  - weight: -0.73
    features: >
      field:credentials w:token
  - weight: -0.75
    features: >
      w:render
  - weight: -0.77
    features: >
      field:accessibility? w:branch w:last
  - weight: -0.78
    features: >
      act:ask>requirements w:deprec
  - weight: -0.79
    features: >
      w:phone w:read
  - weight: -0.81
    features: >
      field:interfaces_between_programs
  - weight: -0.82
    features: >
      w:editor w:si
  - weight: -0.85
    features: >
      field:documentation
  - weight: -0.88
    features: >
      longer:12
  - weight: -0.94
    features: >
      w:someon
  - weight: -0.95
    features: >
      field:interfaces_between_programs?
  - weight: -0.97
    features: >
      field:credentials?
  - weight: -0.99
    features: >
      w:check
  - weight: -1.0
    features: >
      field:identity?
  - weight: -1.01
    features: >
      w:its
  - weight: -1.02
    features: >
      w:person
  - weight: -1.03
    features: >
      field:databases? w:date
  - weight: -1.04
    features: >
      w:old
  - weight: -1.07
    features: >
      w:name
  - weight: -1.14
    features: >
      longer:6
  - weight: -1.25
    features: >
      w:file
  - weight: -1.37
    features: >
      field:documentation?
  - weight: -1.73
    features: >
      field:performance?
