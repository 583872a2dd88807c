# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -2.34
bands:
  - weight: 2.4
    features: >
      w:featur
  - weight: 1.88
    features: >
      w:pequen
  - weight: 1.78
    features: >
      w:love
  - weight: 1.74
    features: >
      w:studio
  - weight: 1.7
    features: >
      act:alter>term
  - weight: 1.67
    features: >
      w:app+de
  - weight: 1.63
    features: >
      terms:1
  - weight: 1.54
    features: >
      act:write>requirements
  - weight: 1.53
    features: >
      w:achiev
  - weight: 1.43
    features: >
      w:deal
  - weight: 1.37
    features: >
      terms:2 w:fun
  - weight: 1.34
    features: >
      w:habit+tracke
  - weight: 1.33
    features: >
      act:settle>other
  - weight: 1.32
    features: >
      w:worth
  - weight: 1.3
    features: >
      w:social
  - weight: 1.28
    features: >
      act:write>term w:free+|
  - weight: 1.25
    features: >
      act:settle
  - weight: 1.22
    features: >
      w:ai w:someth
  - weight: 1.21
    features: >
      term:making_it_definite+
  - weight: 1.18
    features: >
      term:what_people_ask_for? w:busine
  - weight: 1.17
    features: >
      w:mas
  - weight: 1.16
    features: >
      w:tracke
  - weight: 1.13
    features: >
      w:1+0 w:even w:wish
  - weight: 1.11
    features: >
      term:scope_and_order+ w:engage
  - weight: 1.1
    features: >
      w:cobrar+| w:next
  - weight: 1.09
    features: >
      term:scope_and_order?
  - weight: 1.08
    features: >
      w:who+is
  - weight: 1.07
    features: >
      term:value w:more
  - weight: 1.03
    features: >
      w:em+histor
  - weight: 1.02
    features: >
      w:us
  - weight: 1.0
    features: >
      w:gente
  - weight: 0.99
    features: >
      w:hacer+|
  - weight: 0.98
    features: >
      w:habit w:someth+fun
  - weight: 0.97
    features: >
      w:money
  - weight: 0.96
    features: >
      w:constr w:recipe+site w:turn+my w:week
  - weight: 0.95
    features: >
      w:fuera
  - weight: 0.94
    features: >
      w:no+se
  - weight: 0.93
    features: >
      w:to+answer
  - weight: 0.91
    features: >
      w:earn w:we+could
  - weight: 0.9
    features: >
      act:alter>requirements w:progra w:que
  - weight: 0.89
    features: >
      w:app w:find+me w:month w:probar+| w:star+keep w:teache w:waitli
  - weight: 0.88
    features: >
      w:belong+in w:estar w:feria w:take+it
  - weight: 0.87
    features: >
      w:primei+|
  - weight: 0.86
    features: >
      w:useful w:|+nunca
  - weight: 0.85
    features: >
      w:cortam w:even+for w:one+free w:podcas w:que+cortam
  - weight: 0.84
    features: >
      w:bring+in w:in+review w:missin+|
  - weight: 0.83
    features: >
      w:algo+de w:de+comuni w:entreg+|
  - weight: 0.82
    features: >
      w:planne
  - weight: 0.81
    features: >
      w:on+here w:say+they w:|+get
  - weight: 0.79
    features: >
      w:bigger w:bigger+compan w:|+client
  - weight: 0.78
    features: >
      w:cuaren w:cuaren+petici w:gift w:not+|
  - weight: 0.77
    features: >
      w:featur+| w:gantt w:is+missin w:shop+| w:solve
  - weight: 0.76
    features: >
      w:idea w:offer+|
  - weight: 0.75
    features: >
      w:is+thi w:loyalt w:someth+| w:thing w:which+featur
  - weight: 0.74
    features: >
      field:product_planning field:product_planning? w:forum+| w:offer w:presup+|
  - weight: 0.73
    features: >
      w:rank w:|+rank
  - weight: 0.72
    features: >
      w:pide w:ve+got w:wait+|
  - weight: 0.71
    features: >
      w:|+go w:|+ordena
  - weight: 0.7
    features: >
      term:requirements? w:achiev+| w:agenci w:chop w:referr w:|+chop w:|+help
  - weight: 0.69
    features: >
      longer:20 w:pequen+| w:we+can
  - weight: 0.68
    features: >
      w:loud+custom w:one+loud w:petici w:primei w:se+que
  - weight: 0.67
    features: >
      manner:vague+ w:gift+card w:que+deberi w:|+define
  - weight: 0.66
    features: >
      w:back w:card+or w:cobrar w:hardly w:issue w:purpos w:some w:whatev+is w:|+hardly
  - weight: 0.65
    features: >
      w:demo+| w:draw+line w:kill w:pouca w:summer+| w:too+| w:util
  - weight: 0.64
    features: >
      act:settle>requirements w:averag w:cita w:open+issue w:order+in w:pensam w:plant w:presup
      w:to+achiev w:|+pensam
  - weight: 0.63
    features: >
      act:mend>term w:defini+| w:first+| w:mai w:someth+for w:that+into w:winter
  - weight: 0.62
    features: >
      term:making_it_definite term:making_it_definite? w:diz+que w:epico w:give+teache w:half+want
      w:projec+| w:user+want w:want+more
  - weight: 0.61
    features: >
      w:fuera+para w:me+|
  - weight: 0.6
    features: >
      field:machine_learning? w:cancel w:in+it w:marco+| w:pro w:renew w:to+renew w:verdad+|
  - weight: 0.59
    features: >
      w:agora+| w:demo w:do+i w:do+someth w:get+me w:left+| w:market w:next+six w:pdf+export
  - weight: 0.58
    features: >
      w:free w:hacer w:keep+it w:me w:util+| w:|+push w:|+turn
  - weight: 0.57
    features: >
      w:ask+| w:commen+| w:intere w:intere+| w:one+page w:plataf w:plataf+| w:script+into w:win
  - weight: 0.56
    features: >
      w:caso+limite w:d w:drop+| w:faz+| w:free+weeken w:improv w:reason w:ship w:vet w:volta+|
  - weight: 0.55
    features: >
      w:friend+| w:portal w:que+gente w:settle w:week+| w:|+star
  - weight: 0.54
    features: >
      w:invoic w:self+servic w:thi+thing w:would+people w:|+take
  - weight: 0.53
    features: >
      term:scope_and_order w:de+punto w:dinhei w:earn+place w:goal+| w:meal w:petici+de w:progra+de
      w:recurr+| w:thirty w:we w:|+que
  - weight: 0.52
    features: >
      w:criter+for w:decide+what w:gap w:into w:lifeti w:mistak+for w:rank+them w:summer w:wait
      w:what w:whatev w:|+quebra w:|+tengo
  - weight: 0.51
    features: >
      w:back+to w:gantt+view w:helped w:i+wish w:plano+gratui w:power w:revise w:these w:vierne+|
      w:|+revise
  - weight: 0.5
    features: >
      w:de+verdad w:first w:implem+| w:missin w:roadma+md w:verdad w:|+keep w:|+never
  - weight: 0.49
    features: >
      w:empeza w:entra+| w:esse w:ingres+| w:marco w:my+next w:que+entra w:raise w:|+raise
  - weight: 0.48
    features: >
      w:gimnas w:out+from w:partid w:what+each
  - weight: 0.47
    features: >
      w:beat w:change+that w:hazlo w:how+much w:multi w:podcas+player w:primer w:primer+| w:too
      w:vale+pena w:we+build w:whatev+get w:|+hazlo w:|+scope w:|+who
  - weight: 0.46
    features: >
      w:bookin w:compan+| w:le w:resolv+isso w:s+clear w:|+gift
  - weight: 0.45
    features: >
      w:doe+pdf w:gone w:into+ticket w:is+gone w:nunca w:paying w:pivot w:priori+| w:queria+que
      w:s+smalle w:tengo w:ter w:volunt w:what+| w:|+draw
  - weight: 0.44
    features: >
      w:ayudam w:coming w:defini w:for+it w:forum w:help w:in+month w:mistak w:pantal+| w:porfa
      w:porfa+| w:teache+say w:word w:|+ayudam
  - weight: 0.43
    features: >
      w:de+client w:descar+| w:got+one w:gratui w:gratui+| w:in+| w:loud w:place+| w:thi w:two+|
      w:us+| w:vierne
  - weight: 0.42
    features: >
      act:settle>term w:going w:hacemo w:meu+jogo w:plenty+of w:star w:to+do w:tracke+offer
      w:want+someth w:write+spec w:|+decide w:|+from w:|+list w:|+plenty
  - weight: 0.41
    features: >
      term:requirements+ w:algo w:approv w:approv+| w:comuni w:for+real w:have w:histor w:instal+|
      w:invest w:jogo w:journa w:stand+out w:they+d w:when+it
  - weight: 0.4
    features: >
      w:de+etique w:enumer w:fun+| w:here w:i+ve w:like w:one+invoic w:plan w:podria+hacer w:remind
      w:vale w:volta w:|+enumer w:|+loyalt
  - weight: 0.39
    features: >
      w:can+do w:from+other w:in+1 w:paid+| w:to+you w:|+everyo
  - weight: 0.38
    features: >
      w:active w:decide w:drive w:here+| w:invest+| w:it+more w:manter w:should+i w:someho
      w:someho+| w:spell+out w:sprint+| w:subscr w:subscr+| w:to+friend w:tool w:whatsa w:|+diz
      w:|+spell
  - weight: 0.37
    features: >
      w:add+some w:i+have w:it+need w:primei+versao w:queria w:reques+| w:sale w:school+| w:tambem+|
      w:ten w:thing+| w:we+actual w:week+before w:would+not w:|+queria w:|+volunt
  - weight: 0.36
    features: >
      w:compan w:for+four w:idea+into w:in+my w:ingres w:issue+| w:md w:refund w:thi+projec w:twenty
      w:want w:|+paid
  - weight: 0.35
    features: >
      w:cero w:line+betwee w:listo w:no+one w:not+know w:para+lancar w:plenty w:runner+| w:see+each
      w:we+d w:which+we w:|+choose w:|+folk w:|+respon
  - weight: 0.34
    features: >
      act:mend>other w:agora w:amigo+| w:beta+| w:build w:cita+| w:entre+amigo w:for+notifi
      w:make+app w:my w:probar w:semana+| w:serve w:stick+around w:them+| w:ve w:would
  - weight: 0.33
    features: >
      w:be+able w:by+how w:define w:draw w:hundre w:ordena w:pague w:pena w:projec w:push
      w:que+produt w:school w:should+we w:spell
  - weight: 0.32
    features: >
      manner:opinion manner:opinion? manner:vague manner:vague? w:bring w:diz w:en+histor w:for+one
      w:friend w:has+to w:it+be w:level+| w:list+what w:loyalt+scheme w:most w:next+| w:offlin+mode
      w:punto w:quarte w:quarte+| w:temo w:|+four
  - weight: 0.31
    features: >
      act:ask>term w:able w:able+to w:daily w:down w:down+to w:factur w:faz w:find+where w:get+us
      w:goal w:know+what w:pay+for w:pra w:so+thing w:to+take w:used+by w:vended w:|+como w:|+constr
      w:|+improv w:|+settle
  - weight: 0.3
    features: >
      term:value? w:del+client w:down+what w:nice w:place w:que+hacer w:real+| w:recurr w:side
      w:someth+i w:versao+| w:|+sem
  - weight: 0.29
    features: >
      w:das w:de+tarea w:demasi w:ignore w:it+on w:lancar w:mes w:prd w:remind+| w:that+would
      w:that+| w:tiene+que w:us+to w:what+should w:|+find w:|+which
  - weight: 0.28
    features: >
      w:be+free w:coming+back w:featur+for w:featur+should w:group w:imagin w:later w:my+wall
      w:pagina+inicia w:para+tre w:que+pide w:s+out w:se+perdem w:six+month w:tracki w:weeken
      w:weeken+| w:|+faz w:|+imagin w:|+make w:|+no w:|+only w:|+podcas
  - weight: 0.27
    features: >
      act:examine>checks w:amigo w:before+anyone w:desist w:empiez w:funcio w:it+s w:left
      w:lo+minimo w:mai+intere w:meio w:meio+do w:open w:or+go w:saved+search w:scheme w:shop w:take
      w:tambem w:vanish+| w:where+they w:which w:you+| w:|+de w:|+people
  - weight: 0.26
    features: >
      w:alcanc+| w:arregl+| w:badly w:comeca w:dar w:entra w:estima w:etique+| w:evenin w:fiftee
      w:finish+| w:make w:more+social w:nice+| w:ordena+por w:playli+| w:power+user w:say+it w:turn
      w:what+we w:|+build w:|+do w:|+seller
  - weight: 0.25
    features: >
      act:ask>decisions w:before+any w:brief w:commen w:de+usuari w:deserv w:each+releas w:em
      w:from+my w:github+| w:haz+que w:metade w:nada w:on+one w:quebra w:semana w:ship+| w:someth+is
      w:three w:to+break w:tool+| w:what+do w:with+what
  - weight: 0.24
    features: >
      field:product_planning+ w:atacar w:club w:descob+que w:do+about w:do+anunci w:featur+reques
      w:growin+| w:includ+| w:invest+que w:it+go w:keep+growin w:not+say w:or w:que+le w:rule+|
      w:spring w:view+| w:what+custom w:|+bookma w:|+descob w:|+nos
  - weight: 0.23
    features: >
      w:about+it w:call+it w:compra w:dado+| w:dejamo w:design+| w:devolu+| w:finish w:for+later
      w:have+that w:i+do w:i+drop w:join w:ledger+to w:me+to w:planti w:por+donde w:printe+|
      w:que+dejamo w:rein w:rein+it w:rent+remind w:report+| w:runner w:s+in w:s+least w:stop
      w:storie+| w:that+it w:to+offer w:troca+| w:|+cut w:|+excel w:|+half w:|+rein w:|+stop
      w:|+teache
  - weight: 0.22
    features: >
      w:belong w:close+| w:do+what w:fuera+| w:give w:having w:how+it w:it+for w:manage w:newsle
      w:nobody w:not+do w:one+run w:pick w:que+probar w:requir+for w:settle+| w:still+call w:van+|
      w:which+of w:|+as w:|+estamo w:|+label
  - weight: 0.21
    features: >
      w:better+| w:constr+| w:es+lo w:folk w:go+back w:hostin w:into+storie w:isso w:it+would
      w:me+which w:mine w:minimo+que w:one w:one+at w:prd+for w:run+it w:site+| w:smalle w:some+kind
      w:storie w:suppli w:value+| w:vanish w:|+still
  - weight: 0.2
    features: >
      manner:wish manner:wish? w:43 w:alcanc w:based w:cofoun w:come w:come+back w:custom+want
      w:dashbo w:decide+que w:each+has w:este w:export+or w:feedba w:funcio+| w:growin w:inject
      w:least w:level w:mi+app w:mode+| w:mornin+| w:my+cofoun w:our+user w:outlin w:pick+up
      w:presen w:recipe w:recomm w:rival w:some+sort w:soport w:techni w:with+that w:with+|
      w:|+convie w:|+divide w:|+draft w:|+give w:|+meu w:|+outlin w:|+quiero
  - weight: 0.19
    features: >
      act:devise w:aftern+| w:around+| w:atende w:bookma w:care w:choose w:devolu w:dos w:fewer
      w:fewer+| w:find w:first+versio w:four w:i+d w:new+onboar w:nine w:of+visito w:offer+them
      w:on+open w:pdf w:perdem+| w:quit w:salvo w:spread+| w:stand w:succes w:to+have w:trial+|
      w:we+ve w:what+doe w:yoga w:|+arregl w:|+before w:|+please
  - weight: 0.18
    features: >
      act:order w:close w:coisa w:custom+ask w:deberi w:desenh+| w:do+| w:doctor w:feel+like
      w:half+my w:i w:i+close w:invent w:it+by w:landlo w:listen+to w:metric+for w:modelo+de
      w:money+| w:revenu w:sale+| w:should+do w:so+that w:social+| w:stumbl w:stumbl+| w:tipo+de
      w:two+week w:up+| w:what+s w:|+five w:|+todo
  - weight: 0.17
    features: >
      act:ask>designs term:requirements w:buyer w:by+custom w:caso w:compla w:curren+| w:d+like
      w:fosse w:goe+in w:i+can w:if+we w:is+printe w:is+so w:keep w:much w:muda w:navega+|
      w:one+more w:player w:quiero+que w:rewrit w:script w:small w:smalle+versio w:two w:write+it
      w:|+given w:|+my w:|+pick w:|+resolv
  - weight: 0.16
    features: >
      w:again+| w:all+use w:anunci+| w:arregl w:b w:casa w:cheape w:cortam+do w:cosa w:count+as
      w:de+reserv w:descar w:descob w:deveri w:do+not w:entrar w:entreg w:exclui w:go+throug
      w:instal w:invoic+| w:keep+going w:layout+| w:mock+up w:only+have w:perdem w:que+isso
      w:que+precis w:queda w:recept w:requir w:respon+| w:restau+| w:say+yes w:single+number w:six
      w:thing+that w:to+be w:todo+| w:twelve w:van w:what+that w:would+fit w:write+down w:|+nurse
      w:|+pagina w:|+rewrit
  - weight: 0.15
    features: >
      w:cancel+| w:escola w:escopo w:have+to w:limite w:me+what w:not+asking w:nothin+| w:pacien
      w:pedido+de w:produt w:rough w:thread+| w:touch w:usa w:what+i w:|+all w:|+change w:|+free
      w:|+quai w:|+reorde w:|+vale
  - weight: 0.14
    features: >
      w:alert w:at+time w:back+| w:backlo w:build+it w:buildi w:clear w:como+| w:compar+|
      w:dark+mode w:deal+with w:detail w:ele+| w:email w:excel w:franch w:hardly+any w:into+piece
      w:mano+| w:matter w:matter+| w:musica+| w:must+not w:not w:nota+de w:of+trial w:onboar
      w:one+wareho w:out+for w:piece w:piece+we w:plano w:planti+| w:quiero w:replic w:restau
      w:sort+out w:upgrad+| w:whethe+they w:yes w:yes+| w:|+barcod w:|+calend w:|+here w:|+i
      w:|+nadie w:|+nobody w:|+staff
  - weight: 0.13
    features: >
      act:settle>documents act:write w:anadir w:can+charge w:can+ship w:distin w:divide w:email+from
      w:focu w:for+them w:from+our w:from+there w:github w:inicia w:inject+| w:it w:ledger
      w:leitur+| w:losing w:mornin w:multi+region w:objeti w:only+one w:people w:petici+| w:que+hay
      w:querem+que w:questi w:quiet w:sei w:setup+| w:shape w:sprint w:talk+only w:tenemo w:to+book
      w:transf+isso w:up+on w:we+only w:|+cada w:|+invest w:|+objeti w:|+talk w:|+tenemo
  - weight: 0.12
    features: >
      act:describe>term act:make>requirements last:mend w:around+them w:behavi+| w:build+nothin
      w:build+screen w:cada+uno w:custom+to w:did w:doing w:etique w:histor+de w:make+thi w:mobile
      w:moving+from w:navega w:ought w:pause w:pedir+cita w:perceb w:playli w:proxim+trimes w:prueba
      w:qualqu+coisa w:ready+before w:regra w:regra+de w:say+which w:self w:seller w:sobre w:stage
      w:storag+layer w:tarea w:tiene w:tipo w:to+subscr w:told w:trimes+| w:versao w:what+goe w:who
      w:|+cover w:|+what
  - weight: 0.11
    features: >
      w:0 w:anyone w:break+my w:budget w:build+next w:client+| w:day+| w:define+que w:dos+| w:entend
      w:fazer w:feel w:for+us w:for+| w:forty w:forty+minute w:give+me w:hora+| w:it+do w:leitur
      w:mode w:modulo+de w:my+own w:nessa w:never w:ought+to w:paid w:ready w:rent w:rule
      w:sensib+first w:simple w:slice w:stick w:thing+we w:to+build w:would+we w:|+desenh w:|+double
      w:|+fecha
  - weight: 0.1
    features: >
      act:devise>designs act:mend object:requirements w:app+| w:asking+how w:bigges+custom
      w:bookin+| w:build+to w:config+file w:dado w:do+with w:flesh w:flesh+out w:for+new w:grant
      w:it+from w:late w:lay+it w:lectur w:manage+| w:minimo w:modelo w:mvp w:negoci w:nurse
      w:on+train w:on+| w:one+off w:our+bigges w:pantal w:papel+| w:plan+| w:reward w:saturd
      w:saturd+| w:share w:thi+featur w:to+their w:train+| w:type+| w:user+| w:value w:|+escolh
      w:|+flesh
  - weight: 0.09
    features: >
      manner:and_build_it manner:and_build_it? w:again w:are+not w:baixar w:big w:cover w:d+verify
      w:dalton w:design w:design+screen w:entire w:ever w:flat w:for+forty w:for+our w:have+one
      w:haz w:here+s w:it+feel w:let+you w:mano w:mas+client w:musica w:my+kid w:one+of w:pager
      w:path w:pedir w:princi w:puedan w:que+faz w:s+api w:scope+| w:sign+| w:sketch w:sketch+screen
      w:tablet w:templa+| w:their+email w:to+add w:ui w:used w:vez+| w:what+give w:widget+| w:|+haz
      w:|+ignore w:|+plante w:|+requir w:|+sketch w:|+solo w:|+widget
  - weight: 0.08
    features: >
      act:devise>decisions manner:irreversible manner:irreversible? w:bigges w:dalton+| w:delive+|
      w:differ+thing w:donde w:event+table w:group+them w:happen+when w:how+we w:how+would w:idea+|
      w:is+too w:it+| w:just+say w:layer+| w:mes+| w:my+recipe w:pagina w:phase w:phase+| w:plante
      w:proces+| w:quai w:que+podria w:real w:recipe+box w:requis w:sem w:single w:spread w:sql
      w:sql+inject w:teach w:time w:uno w:user w:varian+| w:write+one w:|+mock w:|+price w:|+querem
      w:|+saca
  - weight: 0.07
    features: >
      object:decisions w:2 w:all+| w:anunci w:are+we w:around w:better w:chain w:claim w:copied
      w:del+modulo w:design+it w:do+in w:doc w:drop w:escrit+| w:estamo w:etsy w:etsy+s w:every+time
      w:everyt+in w:everyt+| w:film w:for+podcas w:histor+| w:how+i w:layout w:listen w:my+note
      w:nota w:one+go w:or+one w:our w:out+whethe w:papel w:para+primei w:pick+| w:precis w:printe
      w:put+them w:que+e w:reorde w:resolv w:screen+| w:securi w:should+be w:sort w:spec+for
      w:storie+for w:table+or w:to+our w:to+run w:trying w:tudo+que w:unit+test w:visito+| w:we+ll
      w:work+| w:|+group w:|+put w:|+should w:|+write
  - weight: 0.06
    features: >
      act:devise>other field:games? term:what_people_ask_for w:3+0 w:add+second w:algo+que w:area+do
      w:back+after w:before w:bit w:booked+| w:could+not w:custom+would w:dejalo w:desenh w:develo
      w:dia+| w:em+requis w:for+that w:for+thi w:fora w:given+what w:helm w:helm+chart w:home+tab
      w:inform+| w:into+small w:ir w:is+copied w:is+right w:it+under w:know+it w:label w:lo+que
      w:meta w:mock w:motiva w:mvp+| w:offlin w:one+per w:option+| w:out+how w:pay w:pode+ir
      w:portal+| w:propos+| w:region w:reques+from w:swap+shift w:thi+into w:two+mainta w:use+it
      w:way+for w:what+our w:whethe w:which+should w:with+it w:|+addres w:|+also w:|+dejalo
      w:|+delive w:|+idea w:|+wirefr
  - weight: 0.05
    features: >
      act:alter>documents act:ask>documents act:describe>other field:programming? manner:settled
      manner:settled? w:about w:also w:bad+| w:board w:break w:builde+| w:buildi+| w:chart+|
      w:claim+to w:code+it w:con+sus w:correo w:cost w:da+para w:dark w:data+model w:day w:do+they
      w:embuti w:estari w:feed w:font+| w:for w:from+forum w:from+their w:grafic w:gym w:have+two
      w:holida+| w:in+report w:isso+| w:it+in w:it+to w:kick w:kind w:kind+of w:linked w:mean+|
      w:mid w:mis w:mum+could w:not+find w:of+date w:otra w:prefer+| w:queda+fuera w:reserv+con
      w:right+| w:scanni w:shoppi+list w:should+offer w:signed+in w:site w:slice+| w:surviv+|
      w:tell+whethe w:time+| w:two+of w:us+anythi w:vez w:wall w:watch w:we+should w:where+to
      w:who+has w:wirefr w:write+requir w:|+billin w:|+break w:|+driver w:|+securi w:|+ship w:|+sort
      w:|+transl w:|+when
  - weight: 0.04
    features: >
      act:prove>checks act:write>other w:0+| w:at+all w:at+what w:audit w:booked w:calend+|
      w:can+only w:check+whethe w:collec w:concre w:concre+que w:define+escopo w:doe+not w:done+mean
      w:escolh w:escopo+da w:get+it w:grow w:have+three w:homewo w:hotel w:it+throug w:it+with
      w:know+| w:me+every w:mean+for w:modo w:new+user w:non w:our+custom w:pago+| w:para w:photo+|
      w:practi w:propos w:querem w:rethin w:ruff w:said w:ser w:seria w:sincro+| w:test+button
      w:though+it w:thread w:three+week w:throwi w:to+kick w:todo w:transf w:trimes w:we+need
      w:weekly+| w:what+done w:who+can w:with+someth w:write+user w:writte w:you+change w:|+concre
      w:|+deixa w:|+lo w:|+nice w:|+passwo w:|+public w:|+pull w:|+rethin w:|+save w:|+seria
      w:|+sincro
  - weight: -0.04
    features: >
      act:ask>other act:prove act:settle>decisions last:ask manner:opinion+ w:12 w:95 w:99 w:aa
      w:aba w:about+to w:acabam w:accoun+with w:adult w:after+pastin w:agent w:album+| w:almace
      w:alongs w:analyt w:androi+| w:antigo+| w:anythi+| w:apagar w:aparec+como w:apart w:apart+|
      w:appear+for w:appoin w:apunta w:arabic w:archiv+or w:argume+| w:around+leap w:arredo w:arrow
      w:as+adr w:as+custom w:async w:at+anothe w:at+glance w:atrasa w:aunque w:banco+| w:bar+|
      w:base w:basket+| w:be+using w:becaus+we w:blanco w:busca+| w:c w:cachin w:calend w:can+call
      w:canva w:card w:card+| w:cargar w:casa+| w:celula+| w:chama w:childr w:ci w:clas+| w:clip
      w:codeba w:coment w:comma w:comman+palett w:como+deberi w:como+funcio w:como+modela
      w:como+texto w:compar+two w:compil w:compra+| w:comput+on w:concer w:conclu w:conseg+fazer
      w:conser+| w:contri+al w:contri+| w:conver+| w:coorde w:copia+| w:core+| w:correc+it
      w:corrid+| w:corrig+errata w:count w:crate w:crate+| w:criar w:criter+| w:cual w:da+conta
      w:data w:databa+| w:date+with w:de+correo w:de+export w:de+gasto w:de+imagen w:de+produt
      w:debe w:deberi+vivir w:decide+how w:decode w:deixa w:deleti+thing w:depart w:depend+|
      w:deploy+| w:die w:digit+code w:digit+| w:discor w:discou w:disk+| w:displa+| w:do+formul
      w:do+it w:do+manual w:do+servid w:doe+that w:doi w:domain w:door+code w:drawn w:due
      w:easier+to w:ejecut w:en+blanco w:en+paso w:enter w:envio+| w:errado w:esa w:estamo+mandan
      w:evalua+| w:even+with w:everyt+we w:exchan+rate w:extra w:extrac w:falla w:fechar w:fechar+|
      w:feed+| w:filena w:findin w:fine w:firmwa+| w:first+one w:first+run w:fiscal w:fish
      w:fish+comple w:five+star w:fixtur w:flip w:for+everyo w:for+flight w:for+missin w:for+now
      w:for+order w:for+people w:for+ten w:fortun w:found w:frame w:friend+wordin w:from+url
      w:front+door w:fronte+| w:funcio+sin w:gatewa+| w:gato w:gato+| w:gb w:geocod w:get+drawn
      w:girar w:go+on w:go+or w:go+red w:goe w:goe+to w:going+from w:gues w:haga w:hand
      w:hand+before w:handle+| w:handwr w:happen w:happil w:has+finish w:hasta w:hay+| w:heroku
      w:hook+| w:hover w:how+far w:how+module w:i+sell w:i+still w:i+try w:id+| w:ignora w:imagen
      w:import+core w:in+code w:in+each w:in+here w:in+locals w:in+search w:in+ten w:inclui+|
      w:input+are w:instru w:intera w:interf+| w:into+its w:iphone w:is+free w:is+out w:it+as
      w:it+cost w:it+first w:it+possib w:iterat w:job+| w:journe w:just+add w:keep+sellin w:keepin
      w:key+for w:key+in w:kiosk w:know w:langua w:launch+| w:leak+| w:leg w:leg+| w:length
      w:let+partne w:lighte w:list+way w:llegue w:loaded w:lodash w:logger w:login+| w:lookup w:loop
      w:manten w:mapa+de w:markdo+| w:me+whethe w:media w:memori w:meno+| w:mentio+in w:merge+|
      w:messag+| w:met w:met+or w:midnig w:mile w:mismo w:mit w:mixpan w:mixpan+| w:mode+that
      w:modelo+| w:mouse+| w:move+them w:mudari w:my+ex w:na+pasta w:name+with w:necesi w:necesi+que
      w:networ+| w:newcom+get w:newest+first w:ningue+entend w:no+color w:no+go w:noise w:noise+|
      w:nombre+de w:not+believ w:nueva w:nuevo w:number+in w:odd+| w:of+one w:on+phone w:on+releas
      w:one+anothe w:one+in w:one+instal w:one+still w:open+source w:opinia w:or+hide w:order+by
      w:ordina w:other+people w:other+websit w:out+there w:padrao w:page+with w:paid+templa w:pane
      w:pantal+para w:para+as w:parada w:parada+| w:parall w:parar w:part+of w:parte+do w:pasar+|
      w:pasted w:pastin w:path+| w:people+s w:perder w:permit w:permit+export w:pesqui w:pestan
      w:pharma w:php w:pixel+| w:pizza w:playwr w:please w:point+out w:pointe w:pollin w:pop+up
      w:popup+appear w:por+correo w:por+mes w:port+whole w:positi w:post+to w:preset w:preset+|
      w:pricin+page w:probar+ante w:produc+review w:progre+bar w:promet w:prompt w:propon+como
      w:pull+in w:punto+| w:pupil+| w:put+togeth w:python+3 w:qualit w:quicks+is w:quita w:rama+de
      w:reacha w:read+only w:readme+| w:real+bug w:really+came w:recarg w:recomp w:record+it
      w:recove w:recurr+invoic w:redise+pantal w:reembo w:releas+candid w:reload w:remove+dead
      w:reorga w:requis+| w:result+| w:review+archit w:review+of w:review+| w:right+to w:routin
      w:run+as w:run+throug w:run+tour w:s+on w:s+ticket w:safe+to w:salen+en w:save+| w:say+0
      w:say+she w:scope w:se+salta w:seam w:search+find w:secure w:secure+| w:see+| w:self+hostin
      w:sellin w:set+| w:settin+page w:seu w:shape+| w:shell w:shift w:ship+these w:should+keep
      w:should+own w:should+talk w:should+they w:shown w:signal+| w:signin w:sigue w:simpli w:sit
      w:six+digit w:size+| w:so+quero w:solo+dime w:some+other w:someth+we w:somewh+to w:somewh+|
      w:sort+it w:source+of w:spec+are w:specia w:stop+that w:storef w:strip w:stripe+| w:sua
      w:subjec w:subjec+| w:suma w:summar w:switch+to w:symbol w:tarjet+| w:ten+| w:tester w:texto+|
      w:that+do w:that+i w:that+run w:that+they w:that+two w:theme+| w:there+are w:they+see w:thin
      w:thing+on w:thing+stand w:think+it w:three+time w:throug+by w:throug+gate w:throug+how
      w:tiempo w:tilde w:timeta w:tip w:titulo w:to+2 w:to+ask w:to+me w:to+merge w:to+open
      w:to+ordina w:to+say w:to+send w:to+servic w:to+severa w:toast w:togeth+| w:toggle w:toml
      w:touche w:transi w:tuesda w:turn+up w:turno+| w:twilio w:up+when w:usable w:usado+| w:used+|
      w:usuari w:vea w:vem w:ven w:visiti+some w:vista+de w:vivir w:vpn w:waitin w:way+round
      w:we+alread w:websoc w:week+off w:what+will w:where+would w:which+file w:why+| w:with+fake
      w:withou+mouse w:work+in w:workfl+| w:workin w:wrappe w:write+test w:wrote w:you+think
      w:|+acabam w:|+app w:|+appoin w:|+audit w:|+be w:|+big w:|+busca w:|+chart w:|+cron w:|+debug
      w:|+editar w:|+editor w:|+eso w:|+expiry w:|+grafic w:|+green w:|+hoje w:|+integr w:|+invite
      w:|+link w:|+migrat w:|+plugin w:|+pressi w:|+quem w:|+quita w:|+read w:|+recomm w:|+redi
      w:|+regist w:|+resend w:|+reset w:|+right w:|+settin w:|+share w:|+simpli w:|+since w:|+six
      w:|+someth w:|+somewh w:|+step w:|+tiene w:|+try w:|+unread w:|+versio w:|+whoeve
  - weight: -0.05
    features: >
      act:mend>documents act:prove>other act:write>decisions field:programming+
      field:system_structure+ last:compare last:make manner:sweeping+ w:1+1 w:1+2 w:5+| w:about+one
      w:aceita+| w:acepta w:aconte w:acopla w:acros+all w:added w:agpl w:alarm w:all+my w:all+way
      w:aluno w:angula w:any+more w:aponta w:are+they w:around+for w:as+differ w:avalia+acopla
      w:backen w:backgr+| w:badge+| w:biblio+| w:bill+double w:bindin w:block+| w:botao w:botao+de
      w:box w:busine+rule w:cada+vez w:cadast w:calcul+de w:camada w:cambio+| w:caminh w:can+i
      w:can+refund w:can+we w:case+in w:cenari w:centra+| w:charge+custom w:chave w:click+|
      w:clock+change w:clock+| w:close+it w:cobra w:color w:coluna w:commit+| w:compar+with
      w:compru+algo w:conexi w:confir+it w:conseg+ler w:contad+de w:conver+de w:could+read
      w:count+say w:cpf w:creati w:criter+on w:cronom w:curso w:cursor+| w:cypres w:dado+de w:danger
      w:databa+that w:de+2 w:de+acepta w:de+outro w:de+pago w:deberi+poder w:decisi w:delive+addres
      w:demai w:descue w:desenh+arquit w:dev w:device+| w:devolv w:discon w:discus w:dist w:django
      w:do+client w:do+everyt w:door+| w:dry w:dry+run w:e w:emit w:en+client w:en+mapa w:en+regist
      w:enable+| w:encuen w:enough+for w:entien+| w:entren w:entry w:errata w:es+peligr w:eu
      w:event+| w:evento w:expens+| w:explic w:expose w:fake+clock w:faq w:favor+| w:filter+by
      w:find+free w:first+time w:flight w:flow+for w:forgot+passwo w:fork w:formul+de w:four+copie
      w:fronte w:gate w:gate+| w:german w:get+my w:get+you w:gettin+starte w:glance w:go+wrong
      w:going+back w:graph w:greet w:grocer w:guide+| w:have+it w:have+not w:helper+| w:helpin
      w:histor+tab w:hoje w:horari w:http+client w:human w:i+change w:i+click w:i+touch
      w:import+from w:import+que w:impres w:imprim w:in+browse w:in+issue w:in+one w:index w:interc
      w:interf w:invita+| w:is+just w:is+none w:it+again w:it+can w:it+doe w:it+just w:it+somewh
      w:it+sound w:janela w:jumper w:just+by w:just+verdic w:leitor+de w:lesson w:let+people
      w:lettin w:libera w:linter w:live+in w:ll w:local+disk w:look+at w:make+sure w:mal w:mapbox
      w:march w:match+| w:mayor w:medica w:mensaj w:mete w:modela w:monta+plano w:mouse w:move+it
      w:mucho w:my+delive w:my+diary w:nada+| w:name+is w:need w:newest w:next+month w:nightl+batch
      w:no+idea w:no+sabe w:normal w:nos w:note w:nothin+to w:notifi w:of+us w:off+| w:on+last
      w:on+thi w:on+what w:only w:only+by w:only+want w:onto+it w:or+is w:or+not w:order+is w:our+|
      w:output+| w:packag+| w:page+on w:page+where w:pagina+de w:pairin w:panda w:paper+only
      w:para+quem w:passo+passo w:peligr w:people+keep w:people+throug w:plan+de w:plan+for w:planif
      w:plugga w:plugin+| w:posted w:postgr+| w:price+| w:printa w:privat+| w:proces+with w:prod
      w:propoe w:propon w:que+conseg w:que+es w:que+ja w:que+nao w:quiz w:receta w:reescr w:refund+|
      w:regist+their w:regist+| w:repeat w:reques w:respon w:rest w:right+now w:rodape w:rss w:ruta
      w:s+releas w:s3 w:saem w:safari w:salta w:say w:say+why w:se+queda w:sectio+| w:see+what
      w:seeing w:segfau w:segund+| w:senha w:sharp w:should+just w:show+up w:sign w:signal w:site+at
      w:so+they w:solo+diagno w:spinne w:star+rating w:start+up w:starte w:statu w:store+| w:strate
      w:sure+it w:system+| w:tabla+| w:tag w:tag+| w:talk w:tauri+| w:teenag w:tempo+| w:test+covera
      w:that w:them+as w:there+s w:there+someth w:they w:they+arrive w:thi+repo w:thi+week
      w:think+throug w:throug+pr w:throug+what w:tienda w:tienen w:till w:time+in w:timeli w:title+|
      w:to+back w:to+downlo w:to+hook w:to+keep w:to+people w:todavi w:tomorr w:torren w:tour+|
      w:tree w:troubl+page w:trust+it w:typed w:unchan w:unchan+| w:unders+what w:update+| w:url+for
      w:usado w:usan w:valid w:varia w:vez+que w:vue w:vulner+| w:we+do w:we+want w:webhoo w:well+|
      w:what+would w:when+list w:when+order w:when+there w:will w:will+not w:workin+| w:wrap
      w:yester+s w:you+try w:zoom w:|+ahora w:|+allow w:|+any w:|+aplica w:|+automa w:|+bump
      w:|+conser w:|+contri w:|+create w:|+estoqu w:|+explic w:|+friend w:|+guarda w:|+histor
      w:|+import w:|+ja w:|+junta w:|+just w:|+keepin w:|+librar w:|+log w:|+logo w:|+lose w:|+mark
      w:|+mentio w:|+mete w:|+need w:|+offer w:|+page w:|+procur w:|+propoe w:|+propon w:|+search
      w:|+second w:|+segfau w:|+self w:|+server w:|+spinne w:|+tab w:|+upgrad w:|+we
  - weight: -0.06
    features: >
      act:examine>other act:examine>requirements act:make>other field:observability? field:payments
      field:payments? w:0+even w:1+| w:10+| w:7 w:about+them w:abre+app w:acceso w:accoun w:adapte+|
      w:agreed+| w:alread+| w:anexo w:anonym w:app+pela w:argume w:arm64 w:articl+on w:as+they
      w:ask+for w:audio w:bank+statem w:bill w:binary w:branch+agains w:budget+| w:build+|
      w:cambia+| w:can+see w:can+| w:candid w:carpet w:carrit+| w:carry w:cartao w:centre+|
      w:change+my w:changi w:check+that w:checke w:checki+| w:circul+import w:cli+| w:cobert
      w:code+with w:codigo+de w:cold w:cold+| w:colour w:comerc+| w:como w:compru w:consul w:conta
      w:contad w:could+be w:crashe w:crea w:cuatro w:cuenta w:custom+upload w:d+regret w:dark+theme
      w:dbt w:de+dato w:de+negoci w:de+otra w:de+tela w:debug w:dia w:dime+que w:direcc+de w:disena
      w:drag w:draggi w:each w:easier w:editen w:en+mi w:entrar+| w:entre w:envio w:enviro w:europe
      w:eviden+| w:exampl+| w:exist+for w:expiry+| w:export+to w:facil w:failin w:feedba+| w:fifty
      w:fifty+time w:flatma w:for+archiv w:for+same w:for+saved w:from+math w:get+at w:git
      w:global+single w:gps w:grey w:hambur w:hang w:hard w:hardco w:header+| w:host w:how+you
      w:i+get w:i+only w:idea+only w:identi w:in+app w:in+their w:in+way w:inicio w:interv
      w:into+troubl w:invent+| w:it+ought w:it+should w:it+use w:keep+hittin w:keep+workin w:knowin
      w:latera w:levant w:levar w:librar+would w:ll+do w:lleval w:locals+| w:manual+| w:mao
      w:market+where w:math w:math+random w:mentio w:merece w:micros+| w:migra w:mira+que w:mislea
      w:model w:modulo+| w:move+from w:mqtt w:muestr w:must+keep w:my+flatma w:my+notebo w:negoci+de
      w:nested w:night+| w:nosso w:now+that w:number+| w:oculta+| w:of+text w:of+them w:on+my
      w:on+paper w:open+app w:or+are w:or+no w:out+of w:out+to w:page+for w:paper w:pasa w:passin
      w:perfil w:photo w:pie w:planil w:polar w:portad w:portug w:procur w:propri w:proyec+|
      w:put+it w:que+cambia w:quem+abre w:rate+| w:react+| w:read+my w:remove+| w:reopen w:reposi
      w:resend w:reserv w:retrie w:review w:role w:rotate w:run+of w:s+me w:s+mislea w:salary
      w:same+thing w:search+box w:seat w:servid+de w:sessio w:sheet w:should+go w:sideba w:single+|
      w:sms w:spend w:stagin w:start+on w:still+get w:straig+into w:streak w:su+cuenta w:subcom
      w:target w:tarjet w:tecla w:telefo+de w:termin w:teste+do w:text+| w:that+must w:them+so
      w:them+to w:themse w:they+do w:they+should w:thi+spec w:think+of w:third+party w:thread+into
      w:ticket w:to+match w:to+other w:to+top w:topic w:topic+per w:transa w:true w:turnin w:turno
      w:up+after w:ux w:v2 w:vai w:variab w:venda w:view+for w:voce w:vote w:vulner w:wanted
      w:we+know w:we+pay w:what+thi w:what+was w:whenev+i w:where+are w:why+do w:will+be w:wordin+|
      w:workin+after w:yjs w:|+admin w:|+browse w:|+close w:|+crea w:|+disena w:|+everyw w:|+existe
      w:|+feed w:|+first w:|+forwar w:|+gente w:|+google w:|+ha w:|+hold w:|+into w:|+lista
      w:|+lleval w:|+migra w:|+muda w:|+one w:|+passin w:|+pedido w:|+pesqui w:|+plu w:|+qual
      w:|+qualqu w:|+refres w:|+rename w:|+resear w:|+robo w:|+run w:|+someon w:|+tecla w:|+will
  - weight: -0.07
    features: >
      act:compare>other act:mend>designs field:games field:payments+ w:00 w:20 w:3 w:80 w:action
      w:activi w:activi+| w:adivin w:al+reve w:answer+| w:ante w:ao+mesmo w:app+feel w:appear
      w:are+worth w:arquit w:assume w:at+our w:at+which w:at+| w:behind+| w:blind w:book+| w:bottom
      w:bucket w:cache w:call w:callba+to w:came+from w:carrin+| w:case w:case+| w:cashie+can
      w:centra w:certo w:channe w:choose+one w:cinco w:clave w:clicki w:clinic w:code+come w:cola+de
      w:come+from w:comerc w:compon+| w:condit w:confus+| w:conta+| w:cup w:cup+into w:cup+|
      w:custom+record w:custom+s w:custom+| w:data+| w:de+teste w:deve+ficar w:devuel w:diary
      w:diff+| w:digita w:docker w:dos+person w:down+how w:driven w:each+of w:each+with w:else+is
      w:enable w:enrolm+| w:entrie w:equipo w:essa w:eye w:far w:fetcha w:fila w:file+it w:finger
      w:five+condit w:fix+typo w:flow w:folder+| w:for+just w:for+more w:four+digit w:from+callba
      w:get w:go+to w:gradle w:grado w:halvin w:halvin+recipe w:have+severa w:herram w:hidden+|
      w:hide w:hittin w:hour+| w:in+schedu w:indepe+| w:ingest+| w:is+cancel w:is+green w:is+wall
      w:it+say w:js+| w:know+about w:known w:kotlin+| w:leap w:leitor w:lexer w:linha w:link+|
      w:live+| w:lose w:lune w:mailer w:mailer+| w:mapa+| w:match w:matrix w:mesmo+tempo w:minuto+|
      w:monito w:move+to w:nan w:natura w:near w:neste w:nossa w:not+trust w:numeri w:obviou
      w:oculta w:of+thing w:on+first w:order+histor w:other+s w:overfl w:overni+| w:partit
      w:partne+| w:pasan w:pasar w:paso+de w:passo w:pedido+| w:percen w:pickle+load w:pin+|
      w:playin w:poke w:pop w:poster w:previo w:proper w:proxy+| w:proyec w:put w:qr w:qual
      w:quando+dua w:que+atuali w:que+paso w:quebra+quando w:quien w:razona w:recipe+turn w:redesi
      w:reject w:repart w:resume w:reve w:root w:ruim w:sample w:scanne w:search w:sell w:set+it
      w:should+each w:show+| w:shuffl w:sign+up w:slider w:some+| w:sozinh w:sozinh+| w:sqlite
      w:static+site w:string w:substi w:sure w:tabla w:tamanh w:tela+de w:third w:to+each w:to+it
      w:to+read w:to+regist w:to+seller w:to+work w:town w:trip+up w:ts w:unlock w:usabil w:userna
      w:vacia w:vaga w:venta w:want+their w:watche w:we+say w:we+use w:websit w:what+else w:what+it
      w:what+you w:where+it w:whiche w:with+warnin w:worker+| w:write w:write+that w:yester w:you+re
      w:zsh w:|+acha w:|+after w:|+al w:|+anythi w:|+banco w:|+bot w:|+coloca w:|+cookie w:|+deja
      w:|+did w:|+electr w:|+genera w:|+halvin w:|+inclui w:|+invita w:|+last w:|+or w:|+point
      w:|+port w:|+redesi w:|+refact w:|+shuffl w:|+start w:|+sugges w:|+switch w:|+though w:|+vista
  - weight: -0.08
    features: >
      act:make>designs mood:statement w:4+| w:abando w:accoun+is w:adapte w:after w:allowe+to
      w:anothe+s w:antigo w:app+talk w:arquit+| w:as+well w:ask+first w:assert w:autome w:badge
      w:barcod+| w:barra w:basket w:best+| w:blocke w:bom w:called w:can+tell w:caso+raro w:checkl
      w:clean w:cluste w:cockpi w:cockpi+| w:codigo+| w:column+| w:consol w:course+| w:ctrl w:cursor
      w:cut+off w:datase w:de+outra w:deadli w:delay w:differ+custom w:displa w:do+carrin w:done
      w:dos+vece w:dot+| w:dotdot w:double+| w:endpoi+| w:error+| w:exchan w:expect w:expens w:falta
      w:favor w:few w:find+out w:fire w:flag+| w:flutte+| w:forgot w:from+web w:functi w:gatewa
      w:get+lost w:gettin w:ha w:headph w:her w:holdin w:hosted w:how+releas w:if+i w:implem+it
      w:in+editor w:instea+of w:intent w:into+someth w:isolat w:it+has w:it+only w:its+own w:json+|
      w:judge w:judge+whethe w:just w:keep+playin w:key+| w:lanzam w:laptop w:les w:lint w:locals
      w:locked w:longer w:made w:main w:maquin w:median+| w:meet+criter w:meu+app w:micros w:mil
      w:nas w:networ w:no+celula w:no+longer w:no+nome w:not+be w:not+tell w:note+| w:on+every
      w:opinio w:out+which w:palett w:parame w:pas+| w:passe w:paymen w:pelo w:phone+number w:platfo
      w:plu w:portat w:progre+| w:projet+| w:quanti+| w:query w:quicks w:rating w:read+it w:readin
      w:recome w:recome+| w:repo+| w:resear w:restar w:reword+them w:safe w:secret w:sensib
      w:separa+| w:shoppi w:sitema w:so+much w:someti w:start+| w:statem w:static w:sugges
      w:sugges+friend w:system w:that+work w:theme w:those w:to+write w:toolba w:tour w:trocar
      w:try+on w:upgrad+note w:valor w:ve+alread w:view+where w:vite+| w:vs w:where+i w:which+would
      w:why+doe w:widget w:wizard w:|+blocke w:|+cli w:|+confir w:|+deprec w:|+drop w:|+enlace
      w:|+judge w:|+mas w:|+order w:|+restru w:|+route w:|+suite w:|+ticket w:|+toolti w:|+typing
  - weight: -0.09
    features: >
      field:distributed_work+ field:privacy+ last:prove manner:later manner:later? w:4+0 w:access
      w:accide+| w:admin+| w:ajusta w:aparec w:approa w:attrib w:away w:bate+com w:been w:believ
      w:binari w:blog w:came w:centre w:click+throug w:compar w:confer w:contra+say w:cope+| w:copia
      w:copie w:corrig+| w:critiq+thi w:csv+| w:cumple+criter w:custom+keep w:dato+de w:del+ticket
      w:desliz w:device w:do+you w:each+time w:end+in w:engine w:enrolm w:esta+rama w:estoqu w:ex
      w:expiry w:failur w:fetche w:fichei w:fix+| w:flutte w:gauge w:give+it w:give+way w:go+with
      w:going+to w:honest w:integr w:is+finish w:it+out w:keyboa w:land w:leer w:ler w:librer
      w:lista w:lista+| w:local w:lote w:machin+| w:md+| w:menu+| w:monta w:more+| w:need+to
      w:no+meu w:nobody+can w:odd w:of+thi w:only+| w:our+app w:overni w:panel+| w:pdf+| w:pedido
      w:pela+primei w:people+use w:plano+de w:play w:pone w:post+| w:pr+| w:primei+vez w:proces
      w:promis+| w:proxy w:pull+reques w:que+abre w:read+our w:readab w:recipe+| w:report
      w:report+builde w:reserv+| w:review+my w:rota w:run+in w:saldo w:salen w:sao w:scan w:score
      w:sensor w:should+includ w:sorted w:source w:start+with w:su w:svelte w:telefo w:term w:term+|
      w:timeou w:title w:to+change w:to+see w:trabaj w:troubl w:try w:tudo w:typo w:under w:unread
      w:v1 w:vendor w:visita w:way+first w:way+we w:we+re w:what+happen w:what+people w:what+they
      w:who+know w:yaml w:|+ajusta w:|+anyone w:|+autoco w:|+correc w:|+defaul w:|+essa w:|+evalua
      w:|+kill w:|+licenc w:|+monta w:|+servid w:|+vamo
  - weight: -0.1
    features: >
      act:examine>decisions last:examine manner:wish+ w:200 w:accide w:acepte w:adr+| w:allow
      w:alphab w:androi w:arrive+| w:attach w:autoco w:away+| w:bookin+form w:broken w:browse+|
      w:bump w:button+| w:by+accide w:by+hand w:caduqu w:cart+| w:cashie w:catego w:chat w:circul
      w:contra+| w:cualqu w:cut+| w:de+cada w:de+segura w:deleti w:deskto w:diagno+| w:direcc w:disk
      w:dot w:enforc w:enforc+it w:even+though w:exerci w:existe+| w:exit w:expire+| w:failed
      w:feel+that w:firmwa w:from+us w:frozen w:get+in w:global w:google w:guia w:had w:help+articl
      w:i+open w:in+client w:in+ticket w:indepe w:is+one w:kit w:know+how w:logic w:mejor w:module+|
      w:numero w:on+each w:one+shared w:open+it w:openst w:out+why w:overla w:page+that w:party
      w:patch w:people+| w:player+| w:pon w:possib+| w:pressi w:public+| w:que+ya w:quero+so
      w:random+| w:reach w:resolv+| w:reused w:reword w:robo w:saniti w:satisf w:see w:send+|
      w:servic+de w:set w:so+it w:solo w:son w:still+open w:suite+leave w:ta w:test w:teste+para
      w:texto w:their w:thi+to w:though w:ticket+sale w:tira w:to+cut w:to+know w:to+what
      w:use+someth w:vece+| w:veze+| w:view w:view+of w:visual w:way+to w:we+get w:were
      w:what+person w:which+scenar w:whoeve w:wind w:wordin w:writin w:wrong+| w:x w:you+go w:zone
      w:|+cashie w:|+cuando w:|+design w:|+enforc w:|+es w:|+instal w:|+mail w:|+pon w:|+puede
      w:|+reword w:|+tauri w:|+tira w:|+verify w:|+wind
  - weight: -0.11
    features: >
      field:databases+ field:search_engines field:search_engines? last:devise manner:upheaval+ w:5
      w:about+our w:acros w:actual+meet w:after+i w:agrega w:ahora w:along w:api+| w:archit w:ask
      w:audito+de w:back+office w:batch w:be+| w:box+| w:branch+actual w:carrit w:checko+| w:coloca
      w:commit w:compro+| w:comput w:contro w:corner w:correc w:crash w:dame w:differ+| w:direct
      w:do+we w:editar w:elegir w:em+servic w:engine+| w:episod w:erase w:everyt w:eviden w:ficar
      w:figure w:figure+out w:folder w:for+year w:form+into w:forwar w:green+| w:harden w:has+been
      w:have+no w:hay w:he w:hook+it w:includ w:is+that w:it+must w:it+so w:itself w:itself+|
      w:junto w:junto+| w:justif w:kotlin w:month+| w:newcom w:nightl w:nombre w:none+| w:notebo+|
      w:novo w:off+by w:on+intern w:panel w:protec w:put+thi w:ran w:receip w:result w:room
      w:se+pierde w:second+| w:seller+| w:shippe w:shippi w:simula w:sistem w:snapsh w:song w:swap+|
      w:tela w:tempor w:than+it w:there+anythi w:toolti w:try+| w:type w:valida w:veze w:video
      w:visiti w:vite w:wall+of w:way+| w:we+ask w:we+store w:welcom w:which+part w:wire+it
      w:write+some w:write+up w:|+agrega w:|+bring w:|+con w:|+dame w:|+figure w:|+it w:|+justif
      w:|+me w:|+melhor w:|+necesi w:|+not w:|+pin w:|+plan w:|+precis w:|+produc w:|+reques w:|+say
      w:|+stock w:|+thing w:|+update
  - weight: -0.12
    features: >
      act:alter w:000 w:1+4 w:a w:agenda w:allowe w:altern+to w:archiv+| w:aviso w:before+we w:below
      w:betwee w:block w:build+me w:by w:cambio w:can+never w:clas+for w:cortad w:dato+| w:deploy
      w:detect w:deve w:diez+vece w:do+other w:domini w:domini+| w:es w:especi w:esta
      w:export+featur w:fake w:for+all w:for+my w:game w:given w:grafan w:habria w:habria+que
      w:handin w:i+m w:i+need w:ingest w:input+| w:instan w:invite w:is+it w:it+work w:layout+for
      w:m w:me+where w:memory w:mode+for w:mundo w:nobody+notice w:outro+| w:packag w:pantal+de
      w:pena+dividi w:pierde w:podcas+| w:produt+| w:prove w:pupil w:que+situac w:record+| w:refres
      w:rememb+me w:report+card w:saved+| w:segund w:segura w:select w:she w:show w:sistem+em
      w:situac w:so+i w:so+| w:spec+| w:split w:stock w:stripe w:struct+for w:submit w:suit+us
      w:that+walk w:that+way w:thi+app w:thi+branch w:thi+on w:thousa w:todo+mundo w:top w:traili
      w:trap w:turn+out w:typing w:user+get w:vece+mas w:viewer w:warnin+| w:we+launch w:white+page
      w:xml w:you+can w:you+d w:|+da w:|+our w:|+quero
  - weight: -0.13
    features: >
      field:embedded_systems field:embedded_systems? last:describe w:acesso w:adicio w:album
      w:alguem w:aplica+| w:are+these w:becaus w:biblio w:break+| w:bug w:campo w:capa+de w:celula
      w:contac w:course w:covera+| w:criter+in w:de+public w:eso w:existi w:formul+| w:give+them
      w:head+| w:http w:implem w:inteir w:lancam+| w:like+to w:line+| w:listin w:meet w:migrat
      w:minimo+| w:minuto w:mostra w:my+head w:na w:new w:of+my w:open+| w:operat w:or+should
      w:parte w:podria w:previe w:produc+| w:public w:pull w:raro w:red+| w:redi w:rename w:sai
      w:say+1 w:se+entien w:server+| w:someth+that w:studen w:tap w:tenant w:that+we w:total
      w:twice+| w:ultima w:verdic w:verifi w:verify+for w:where+should w:which+is w:workfl w:your
      w:|+adicio w:|+cambia w:|+custom w:|+delete w:|+test w:|+three w:|+user
  - weight: -0.14
    features: >
      field:system_structure w:abrir w:ainda w:are+to w:at+once w:automa w:backup w:by+side w:caller
      w:charac w:checki w:codigo w:cola w:compon w:contra w:conver w:correo+| w:counte w:cria w:cut
      w:cut+it w:de+todo w:early w:evalua w:ffmpeg w:is w:js w:lay+out w:let+me w:librar+| w:logo
      w:markdo w:moment w:monoli w:my+phone w:night w:none w:not+see w:of+what w:parser+| w:past
      w:person+| w:pickle w:postin w:pricin w:print w:projet w:readme w:schema w:screen w:should
      w:side+by w:slot w:sound w:that+say w:timer w:to+get w:ver+pedido w:vista w:|+avalia w:|+cria
      w:|+dime w:|+hook w:|+look w:|+mira w:|+on w:|+priori w:|+record w:|+tem w:|+wire
  - weight: -0.15
    features: >
      act:alter>designs act:compare act:make>findings field:observability mood:question w:agreed
      w:articl w:asking w:audito w:autori w:bank w:beta w:comman+| w:contin w:cope w:diagno
      w:do+frete w:doe+it w:doe+thi w:especi+| w:estado w:extens w:filtro w:fix+it w:foreve+|
      w:format w:got+| w:if+you w:inheri w:job w:leftov w:librar w:list+of w:list+| w:make+that
      w:many w:matche w:meant w:misma w:monore w:ocr w:our+own w:outra w:outsid w:pixel w:popup
      w:pueden w:red w:releas w:schedu+| w:se+puede w:servic+| w:shoppe w:si+rama w:spellc w:suit
      w:svg w:sync w:tempo w:than w:trial w:trip w:visibl w:walk+me w:we+put w:well w:why w:window+|
      w:zigbee w:|+actual w:|+falta w:|+leave w:|+lock w:|+onde w:|+permit w:|+trial
  - weight: -0.16
    features: >
      field:system_structure? w:2+| w:accept w:accept+criter w:aceita w:aceite w:acha w:agains+its
      w:ano+bisies w:author w:bate w:bisies w:can+read w:change+| w:come+out w:convie+para w:copy
      w:create w:daemon w:de+compro w:dead w:decent w:desde w:dialog w:diez w:diff w:differ w:down+|
      w:guide w:health w:how+could w:how+do w:html w:id w:intern+| w:ja w:kanban w:limit+on w:logica
      w:logica+de w:make+sense w:mesmo w:minu w:mira w:nome+do w:notebo w:on+friday w:once+|
      w:other+| w:over+| w:owner w:possib w:postgr w:provin w:py+| w:que+no w:queue w:re w:redise
      w:refact w:start w:table+| w:versio w:want+to w:wheel w:when+you w:while w:wire w:with
      w:with+no w:|+redise w:|+that
  - weight: -0.17
    features: >
      field:user_interfaces field:user_interfaces+ manner:unknowns manner:unknowns? w:alguie
      w:asking+| w:avalia w:balanc w:blank w:bot w:busca w:callba w:conser w:de+aceite w:digit
      w:employ w:estao w:exist w:expire w:foreve w:foto w:gpl w:has+no w:helper w:inside w:instea+|
      w:legacy w:list w:loja w:machin w:mandan w:median w:plain w:podem w:quero w:random w:releas+|
      w:respon+to w:scope+it w:scramb w:se w:sent w:straig w:tab+| w:task w:throw+when w:today+|
      w:zero w:|+check w:|+explai w:|+now w:|+revisa w:|+split w:|+think
  - weight: -0.18
    features: >
      act:make>term manner:sweeping manner:sweeping? object:checks w:acces w:alguna w:anythi+in
      w:api w:atuali w:become w:comple w:cookie w:de+contro w:doe+what w:exampl w:family w:fetch
      w:follow+it w:fuzzy+matchi w:header w:hidden w:i+ll w:image w:inclus w:ingred w:mapa w:meno
      w:nome w:of w:patien w:permis+| w:phone+| w:pin+down w:que+lo w:quem w:reset w:revisa w:roda
      w:round w:s+| w:skip w:stay w:stop+one w:they+re w:to+my w:to+try w:us+off w:withou w:|+could
      w:|+everyt w:|+follow w:|+somebo
  - weight: -0.19
    features: >
      act:settle>checks field:programming w:adr w:averig w:backgr w:built w:capa w:cart w:client
      w:connec w:da w:depend w:dividi w:dropdo w:editio w:end+| w:export+| w:form w:friday+| w:has
      w:how+to w:icon w:map w:me+how w:mean w:move+over w:one+proces w:page+to w:paso w:pasta w:pela
      w:people+can w:pin w:priori w:promis w:requir+| w:runnin w:sense+to w:sequen w:shared w:strang
      w:tauri w:than+one w:these+accept w:unders w:until w:user+keep w:white w:ya w:|+hay w:|+ningue
      w:|+onto
  - weight: -0.2
    features: >
      act:describe>documents act:make>checks w:aos w:bundle w:code w:coding w:confus w:do w:frete
      w:mail w:now w:parent w:port w:rate w:regret w:repo w:taggin w:task+| w:they+are w:throug
      w:thumbn w:toda w:trust w:when+i w:worker w:|+docume w:|+en w:|+survey
  - weight: -0.21
    features: >
      field:testing+ w:contri w:covera w:deja w:edit w:everyw+| w:field+| w:first+launch w:full
      w:give+people w:input w:live w:login w:number w:plan+only w:quedo w:saving w:short+| w:step+|
      w:tell w:ticket+| w:tie w:tile w:vario w:versio+| w:warnin w:what+change w:|+contra w:|+have
      w:|+let w:|+tie
  - weight: -0.22
    features: >
      field:localisation? field:operations? w:arquiv w:banner w:bar w:catch w:databa w:dime w:door
      w:electr w:export w:flag w:forma w:good w:menu w:monday+| w:negati w:one+short w:openin
      w:poder w:produc w:retry w:sabe w:struct w:they+can w:|+doe w:|+so w:|+they
  - weight: -0.23
    features: >
      act:examine>term w:addres+| w:al w:can+still w:carrin w:comand w:core w:could+go w:de w:emplea
      w:explai w:hold w:how w:licenc w:lock w:mark w:might w:part w:passwo w:plugin w:progre w:sense
      w:these+day w:use w:|+got w:|+includ
  - weight: -0.24
    features: >
      act:mend>requirements field:operations w:add w:anade w:as w:at w:banco w:config+| w:contro+|
      w:de+otro w:defaul w:each+other w:event w:filter w:go+| w:keep+asking w:launch w:leave w:look
      w:make+it w:matchi w:passa w:point w:pr w:quanti w:sin w:somewh w:ultimo w:undo w:|+anade
      w:|+remove w:|+si w:|+troca
  - weight: -0.25
    features: >
      act:write>checks field:law field:law? w:cli w:cumple w:doe w:file+| w:foi+entreg w:front
      w:invita w:make+them w:ningue w:output w:post w:somebo w:to+use w:twice w:upload w:|+each
      w:|+implem w:|+shortl
  - weight: -0.26
    features: >
      field:privacy? manner:upheaval manner:upheaval? w:click w:could w:cron w:everyw w:fail+|
      w:get+rid w:head w:how+should w:it+down w:let w:refere w:rid w:rid+of w:settin w:tab w:talk+to
      w:use+| w:|+use
  - weight: -0.27
    features: >
      field:accessibility w:ano w:builde w:can w:combin w:confir w:endpoi w:now+| w:organi w:pas
      w:pessoa w:when+they w:|+add w:|+export w:|+rememb
  - weight: -0.28
    features: >
      field:distributed_work field:mobile field:mobile? manner:tiny+ object:documents w:accoun+|
      w:enlace w:enough w:fuzzy w:go+for w:in+scope w:leak w:of+our w:scenar w:servid w:sleep
      w:two+people w:usar
  - weight: -0.29
    features: >
      w:addres w:arrive w:existe w:monday w:office w:roadma w:walk w:web w:whenev w:year w:|+redo
  - weight: -0.3
    features: >
      w:anythi w:aplica w:five w:friday w:headle w:manual w:melhor w:over w:por w:py w:react w:route
      w:row+| w:since w:throw w:|+spec
  - weight: -0.31
    features: >
      act:make w:corrig w:formul w:green w:it+was w:node w:per w:que+solo w:really w:redo w:servic
      w:shortl w:think w:|+corrig
  - weight: -0.32
    features: >
      w:can+not w:free+tier w:messag w:no w:picker+| w:por+que w:pueda w:python w:tier
  - weight: -0.33
    features: >
      w:abre w:column w:criter+de w:csv w:else w:hour w:load w:outro w:publis w:rama w:range
      w:regist w:|+fix
  - weight: -0.34
    features: >
      w:belong+to w:duplic w:is+there w:onto w:permis w:render+| w:stored w:swap w:url
  - weight: -0.35
    features: >
      w:alread w:before+i w:date+| w:name+| w:privat
  - weight: -0.36
    features: >
      act:alter>other field:databases manner:fault manner:fault? w:10 w:call+in w:cambia w:guest
  - weight: -0.37
    features: >
      object:findings w:dato w:delete w:editor+| w:switch w:up+in w:what+could
  - weight: -0.38
    features: >
      w:button w:checko w:error w:guarda w:|+can
  - weight: -0.39
    features: >
      field:dependencies w:clas w:contai w:genera w:otro w:out+what w:que+foi w:there w:year+|
      w:|+review
  - weight: -0.4
    features: >
      w:altern w:change w:hook w:merge w:so w:state w:work w:|+where
  - weight: -0.41
    features: >
      w:calcul w:en w:json w:survey w:text w:vece w:ver
  - weight: -0.42
    features: >
      manner:tiny manner:tiny? w:in w:update
  - weight: -0.43
    features: >
      act:make>documents manner:fault+ w:clock w:compro w:editin w:intern w:item+| w:parser w:s
      w:teste w:verify
  - weight: -0.44
    features: >
      w:behind w:browse w:empty w:end w:import w:once w:second w:way w:|+compar
  - weight: -0.45
    features: >
      w:instea w:notice w:own w:que+se w:really+need w:remove w:row w:size w:tem w:would+you
      w:|+suppor
  - weight: -0.46
    features: >
      w:ao w:comman w:handle w:module w:next+to w:out w:schedu
  - weight: -0.47
    features: >
      act:write>documents w:are w:critiq w:right w:|+critiq
  - weight: -0.48
    features: >
      field:performance w:their+own w:work+out w:wrong
  - weight: -0.49
    features: >
      w:severa w:store w:|+work
  - weight: -0.5
    features: >
      w:config w:conseg w:cuando w:fix w:follow w:one+| w:ou w:replac w:separa w:test+|
  - weight: -0.51
    features: >
      w:4 w:con w:out+| w:picker w:rememb w:still
  - weight: -0.52
    features: >
      w:field w:it+up w:limit w:today
  - weight: -0.53
    features: >
      w:|+move
  - weight: -0.54
    features: >
      w:off w:page w:server
  - weight: -0.55
    features: >
      w:where
  - weight: -0.56
    features: >
      field:testing field:testing?
  - weight: -0.57
    features: >
      w:admin w:docume w:link
  - weight: -0.58
    features: >
      act:compare>term w:window w:|+if w:|+replac
  - weight: -0.59
    features: >
      last:settle w:fail w:item w:send
  - weight: -0.6
    features: >
      field:distributed_work? w:foi w:key w:short
  - weight: -0.61
    features: >
      w:downlo w:|+are
  - weight: -0.62
    features: >
      w:anothe w:every w:puede
  - weight: -0.64
    features: >
      w:com
  - weight: -0.65
    features: >
      field:accessibility? w:catalo w:same w:you
  - weight: -0.66
    features: >
      field:identity w:move
  - weight: -0.67
    features: >
      field:dependencies? field:privacy field:user_interfaces? w:spec
  - weight: -0.68
    features: >
      w:agains w:archiv w:criter w:|+swap
  - weight: -0.7
    features: >
      w:quando w:when
  - weight: -0.71
    features: >
      w:suite
  - weight: -0.73
    features: >
      field:security field:security? w:last w:on
  - weight: -0.75
    features: >
      w:both w:record
  - weight: -0.78
    features: >
      w:si
  - weight: -0.79
    features: >
      field:documentation w:token
  - weight: -0.8
    features: >
      act:ask>requirements field:credentials w:render
  - weight: -0.81
    features: >
      w:deprec w:editor
  - weight: -0.82
    features: >
      w:read
  - weight: -0.83
    features: >
      w:branch w:phone w:step
  - weight: -0.88
    features: >
      w:check
  - weight: -0.9
    features: >
      longer:12
  - weight: -0.92
    features: >
      field:interfaces_between_programs
  - weight: -0.93
    features: >
      field:credentials?
  - weight: -0.94
    features: >
      w:person
  - weight: -0.95
    features: >
      field:databases?
  - weight: -0.99
    features: >
      field:interfaces_between_programs?
  - weight: -1.0
    features: >
      w:date w:someon
  - weight: -1.02
    features: >
      field:identity?
  - weight: -1.07
    features: >
      w:old
  - weight: -1.11
    features: >
      w:name
  - weight: -1.23
    features: >
      longer:6
  - weight: -1.27
    features: >
      w:file
  - weight: -1.33
    features: >
      field:documentation?
  - weight: -1.35
    features: >
      w:its
  - weight: -1.84
    features: >
      field:performance?
