# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -6.04
bands:
  - weight: 2.64
    features: >
      term:documents?
  - weight: 1.99
    features: >
      field:documentation
  - weight: 1.84
    features: >
      act:write>documents
  - weight: 1.62
    features: >
      term:putting_it_in_writing?
  - weight: 1.61
    features: >
      term:documents terms:1
  - weight: 1.44
    features: >
      w:contri
  - weight: 1.26
    features: >
      act:write>other
  - weight: 1.25
    features: >
      object:documents
  - weight: 1.21
    features: >
      w:thi+releas
  - weight: 1.1
    features: >
      w:exampl
  - weight: 1.09
    features: >
      act:describe
  - weight: 1.08
    features: >
      w:going+from
  - weight: 1.06
    features: >
      act:write
  - weight: 1.04
    features: >
      w:instal
  - weight: 1.03
    features: >
      w:|+update
  - weight: 0.97
    features: >
      w:how+to
  - weight: 0.96
    features: >
      term:putting_it_in_writing
  - weight: 0.93
    features: >
      w:instal+step w:|+instal
  - weight: 0.92
    features: >
      w:variab
  - weight: 0.9
    features: >
      w:creati w:guide+|
  - weight: 0.89
    features: >
      w:passo+passo
  - weight: 0.88
    features: >
      w:page
  - weight: 0.87
    features: >
      w:md w:md+| w:readme
  - weight: 0.82
    features: >
      w:rename w:|+docume
  - weight: 0.8
    features: >
      w:upgrad+note
  - weight: 0.78
    features: >
      w:add+it w:page+that
  - weight: 0.77
    features: >
      terms:2 w:manten
  - weight: 0.76
    features: >
      w:boot w:commit+|
  - weight: 0.75
    features: >
      field:documentation? last:write w:passo w:razona
  - weight: 0.74
    features: >
      w:guia
  - weight: 0.73
    features: >
      act:describe>documents w:|+deprec w:|+plu
  - weight: 0.72
    features: >
      w:defaul+|
  - weight: 0.7
    features: >
      w:backup+| w:releas+|
  - weight: 0.67
    features: >
      w:give+it
  - weight: 0.66
    features: >
      w:method w:v2 w:what+change w:with+them
  - weight: 0.63
    features: >
      w:adr w:in+thi
  - weight: 0.62
    features: >
      w:deprec w:escrit
  - weight: 0.61
    features: >
      w:for+people w:plu
  - weight: 0.6
    features: >
      w:matrix w:repair w:|+repair
  - weight: 0.59
    features: >
      w:0 w:manual w:manual+| w:remove+|
  - weight: 0.58
    features: >
      w:write+that w:|+ci
  - weight: 0.56
    features: >
      field:operations? w:alone w:alone+| w:to+pull w:|+deja
  - weight: 0.55
    features: >
      w:around+it w:partir w:they+ll w:thi+projec w:variab+|
  - weight: 0.54
    features: >
      act:describe>other w:enviro+variab w:follow w:redact w:setup w:unders+what w:|+redact
  - weight: 0.53
    features: >
      w:16+| w:node+16 w:note w:upgrad
  - weight: 0.52
    features: >
      w:monore w:new+contri
  - weight: 0.51
    features: >
      w:explai w:head+| w:my+head
  - weight: 0.5
    features: >
      w:for+each w:stuck w:stuck+at w:true+| w:who+know w:|+after
  - weight: 0.49
    features: >
      act:alter>term w:step+three
  - weight: 0.48
    features: >
      w:|+manual
  - weight: 0.47
    features: >
      w:doc+| w:going
  - weight: 0.46
    features: >
      last:describe w:new
  - weight: 0.45
    features: >
      w:16 w:dejalo w:|+dejalo
  - weight: 0.44
    features: >
      w:is+for w:need w:that+say w:|+decide
  - weight: 0.43
    features: >
      term:putting_it_in_writing+ w:parse w:warnin+|
  - weight: 0.42
    features: >
      w:commit w:favour w:langua+| w:shippe w:update
  - weight: 0.41
    features: >
      act:ask>term w:dev w:for+our w:mentio w:so+| w:to+config
  - weight: 0.4
    features: >
      w:backup w:deja w:page+on w:unders
  - weight: 0.39
    features: >
      w:markdo+| w:step w:value w:|+upgrad
  - weight: 0.38
    features: >
      field:observability w:config w:decide w:note+| w:tf w:their+defaul w:thi w:true
  - weight: 0.37
    features: >
      w:comple+| w:defaul w:guia+para w:write+up w:|+got
  - weight: 0.36
    features: >
      w:in+plain w:load+| w:option w:receta+| w:write
  - weight: 0.35
    features: >
      w:como w:como+restau w:comple
  - weight: 0.34
    features: >
      field:observability? w:each w:instru w:revoki w:sabe w:|+put w:|+revoki w:|+summar w:|+their
  - weight: 0.33
    features: >
      w:everyt+| w:explic+en w:onboar w:only+key w:releas w:to+write
  - weight: 0.32
    features: >
      w:change w:clean w:refere w:target w:tool+|
  - weight: 0.31
    features: >
      w:field+| w:it+out w:know+how w:langua w:me+same w:ningue+sabe w:on+call w:repo+| w:s w:to+cut
      w:|+script w:|+what
  - weight: 0.3
    features: >
      w:crash+on w:head w:ll+see w:s+no
  - weight: 0.29
    features: >
      w:help+articl w:our w:refere+| w:|+escrev w:|+readme
  - weight: 0.28
    features: >
      w:before w:contri+al w:cookbo w:for+my w:i+want w:option+are w:put+togeth w:read+only w:someon
      w:told w:|+people
  - weight: 0.27
    features: >
      w:5 w:break w:de+api w:descri w:escrev w:existi w:grafan w:listin w:only+one w:que+solo w:si
      w:summar w:warnin
  - weight: 0.26
    features: >
      field:operations last:settle w:enviro w:in w:node w:questi+| w:to+for w:up+how w:|+rewrit
  - weight: 0.25
    features: >
      field:programming? w:articl w:ci w:file+format w:of+file w:output+| w:quicks w:value+|
      w:|+with
  - weight: 0.24
    features: >
      field:localisation? w:escrit+| w:just+list w:ll w:make w:on+disk w:our+user w:people w:tool
      w:trata w:what w:|+drop w:|+ha w:|+trata
  - weight: 0.23
    features: >
      w:mentio+in w:outsid w:part w:receta w:rewrit w:solver w:with+code w:|+mentio w:|+someon
  - weight: 0.22
    features: >
      field:localisation+ w:asking+how w:dictio w:firmwa+| w:for+| w:format w:key w:levant w:longer
      w:machin+| w:no+longer w:out+of w:placa w:restau w:|+commen w:|+tell
  - weight: 0.21
    features: >
      act:make>other field:system_structure field:system_structure? last:alter w:0+| w:cut w:data
      w:every+new w:exampl+| w:field w:hoster w:into+troubl w:making w:only w:pagina+de w:put
      w:recipe w:self+hoster w:them+| w:|+atuali w:|+page w:|+regist
  - weight: 0.2
    features: >
      act:mend>documents w:3 w:both+| w:docume w:faq w:front w:ha w:machin w:markdo w:nuevo
      w:out+for w:public w:sensor w:skip w:thread w:we w:where+they w:write+it w:|+never w:|+que
  - weight: 0.19
    features: >
      act:settle act:settle>other w:algori w:around w:engine w:for+them w:it+| w:load w:pagina
      w:proyec w:runnin w:short w:table+in w:tag w:team w:what+s w:|+ningue w:|+public
  - weight: 0.18
    features: >
      act:order field:interfaces_between_programs w:atuali w:contri+| w:databa w:en+manual w:got
      w:guide+into w:into+spanis w:of+text w:remove w:spanis w:tell w:text+| w:togeth w:usage
      w:|+apunta w:|+in w:|+nobody
  - weight: 0.17
    features: >
      act:mend>term field:databases w:al w:api w:code+| w:databa+| w:dia+en w:it+somewh w:person+|
      w:plain w:servid+con w:store+| w:|+add
  - weight: 0.16
    features: >
      term:text_that_has_aged? w:api+| w:como+se w:everyt w:is+wall w:list w:of+my w:option+|
      w:proxy w:test+it w:user w:want w:who w:|+leave
  - weight: 0.15
    features: >
      act:make term:text_that_has_aged w:after w:at+3 w:change+| w:crash w:da+fila w:dia w:disk
      w:docstr+| w:entorn+| w:geomet w:geomet+packag w:in+geomet w:is+on w:na+pagina w:ningue
      w:opcion w:protec+| w:quital+| w:since w:syntax+| w:|+doc w:|+suppor
  - weight: 0.14
    features: >
      w:about w:acopla w:add w:apunta+en w:avalia+acopla w:camada w:for w:guide w:input w:man
      w:man+page w:nobody w:public+| w:runboo w:self w:that w:tolera w:webhoo w:|+deixa
  - weight: 0.13
    features: >
      act:alter>other manner:sweeping manner:sweeping? w:am w:commen w:how+it w:in+doc w:metric
      w:my+own w:page+| w:person w:proyec+| w:refere+page w:run+test w:starte w:table w:their w:yml
      w:|+correc w:|+i w:|+whoeve w:|+write
  - weight: 0.12
    features: >
      term:readers? w:caught w:chart+| w:en w:entorn w:erase w:goe w:help w:how w:issue w:leave
      w:mod w:monito+| w:na w:que+mis w:restor w:stale w:to+downlo w:tudo w:wall+of w:worked
      w:|+every w:|+self w:|+there
  - weight: 0.11
    features: >
      field:interfaces_between_programs? field:system_structure+ manner:vague+ w:answer w:at
      w:common w:curren w:de+cada w:deixa w:existe+| w:firmwa w:get+it w:http+| w:in+change
      w:in+guide w:in+throug w:let+me w:never w:no+readme w:people+keep w:people+who w:projec w:que
      w:questi w:safe+| w:sdk w:tambem w:there+s w:user+guide w:we+store w:well+enough w:what+someon
      w:|+bring w:|+necesi
  - weight: 0.1
    features: >
      act:alter act:examine>other field:embedded_systems field:embedded_systems? w:4 w:add+commen
      w:articl+on w:as+it w:asiste w:bring w:carpet+| w:commen+to w:compos w:con+permis w:correc
      w:d+like w:drop w:exit+code w:find+it w:for+next w:i+m w:level+| w:nas+| w:necesi w:permis+por
      w:que+ya w:repo w:six w:somewh w:suppor w:|+genera w:|+note w:|+ship w:|+transl
  - weight: 0.09
    features: >
      manner:tiny+ w:actual+docume w:add+docstr w:along+with w:apunta w:arquit w:asking w:como+rotar
      w:docume+como w:docume+it w:doe+| w:enough+for w:exit w:fila+| w:http w:intro w:leavin
      w:like+to w:m w:mend w:monito w:neithe w:not+start w:quital w:reader w:reader+| w:requir w:say
      w:script w:since+option w:start+on w:syntax w:that+page w:them+in w:there w:time+| w:turn+thi
      w:whoeve w:|+mend w:|+quital
  - weight: 0.08
    features: >
      longer:20 w:10+| w:25 w:along w:anadir w:chat w:comman w:conver+de w:descri+old w:dos w:ejempl
      w:integr w:is+| w:it+is w:lo w:note+on w:output w:protec w:proxim+trimes w:safe w:sigue w:solo
      w:that+we w:trimes+| w:use+| w:wall w:webhoo+| w:wiki w:|+avalia w:|+contro
  - weight: 0.07
    features: >
      act:alter>documents field:interfaces_between_programs+ last:ask manner:unknowns
      manner:unknowns? w:1+8 w:2 w:accoun+| w:are+stale w:avalia w:can+get w:can+open w:column
      w:corrig w:de+mi w:existe w:file w:filtro w:filtro+de w:gate w:gate+| w:hook w:i+forget
      w:is+not w:level w:map w:newcom w:no w:opcao w:packag+have w:pairin w:parte w:proxim w:receiv
      w:respue w:revise w:rotar w:runboo+for w:same w:see w:them w:trimes w:who+can w:|+acresc
      w:|+actual w:|+corrig w:|+junta w:|+make w:|+only w:|+partne w:|+revise w:|+sign
  - weight: 0.06
    features: >
      manner:fault manner:fault? manner:tiny manner:tiny? manner:upheaval manner:upheaval? w:acresc
      w:all+my w:both w:build+| w:carpet w:config+in w:confir+it w:during w:famili w:fine w:for+when
      w:forget w:functi+in w:i+get w:it+to w:json w:junta w:list+| w:my+recipe w:nothin+to w:old+|
      w:on+what w:padrao w:s+me w:sectio+in w:sign+our w:subcom w:text w:text+is w:that+|
      w:them+proper w:to+run w:too+| w:transl w:travel w:url+can w:when+nightl w:ya w:|+al
      w:|+explai w:|+implem w:|+its w:|+muda w:|+requir w:|+test
  - weight: 0.05
    features: >
      field:localisation field:outside_services field:outside_services? field:performance w:8+|
      w:anade w:any+more w:anyone w:anyone+who w:ask w:baffle w:based w:call w:called w:coment
      w:correc+it w:dime w:docume+| w:fila w:gerar w:haz w:icon+is w:in+five w:into w:invita w:it+s
      w:know w:more+| w:openin w:own w:para+que w:parser w:parser+| w:pista w:pool w:precis+de
      w:quero w:readme+| w:regist w:rememb w:result+| w:roadma w:sign+in w:signat w:store w:wizard+|
      w:write+one w:you+can w:|+anade w:|+haz w:|+publis w:|+quero w:|+which
  - weight: 0.04
    features: >
      act:make>checks act:prove act:prove>other w:12+| w:3+12 w:8 w:actual+passwo w:agree w:ainda
      w:app+| w:bought w:centra w:centra+| w:code w:de+todo w:delete+unused w:did w:dni w:doe+not
      w:dos+campo w:elemen w:en+guia w:enough w:eu w:every w:every+time w:exempl w:filter w:fine+|
      w:from w:get w:guia+como w:help+page w:i w:icon w:ingest w:key+| w:librar+we w:limpa w:limpa+|
      w:logged w:logged+in w:meta w:mis w:new+one w:numa w:on+my w:one+short w:operat w:padrao+do
      w:passwo+in w:permis w:pista+| w:plu+help w:plugin w:put+it w:python+3 w:que+adivin w:recupe
      w:servid w:ship w:sign w:sua w:table+to w:telefo+| w:test+for w:test+| w:their+accoun
      w:their+own w:today+| w:token+de w:too w:user+s w:valor+padrao w:visiti w:vivo w:websit
      w:which w:zigbee w:|+rememb w:|+vivo w:|+you
  - weight: -0.04
    features: >
      act:devise>designs act:make>findings field:cloud_costs? field:identity manner:fault+ w:4+|
      w:able w:able+to w:abre w:aceita w:actual w:age w:ante w:ante+de w:anybod w:appoin w:back+to
      w:before+anyone w:beginn w:branch w:bug+| w:bump w:cache w:cada+uno w:calcul+de w:can+do
      w:checki w:click w:comput w:confus w:covera+| w:debug w:depend+on w:deve w:differ+| w:do+what
      w:door w:email+| w:end+up w:englis w:es w:expire+| w:fecha w:figure w:for+offlin w:form+|
      w:formul w:friend w:goe+in w:hardco w:here+| w:hidden w:hole w:how+you w:invite w:keep w:last
      w:layer+| w:lo+que w:login+endpoi w:look+| w:middle w:mode+| w:modulo+| w:much w:multi
      w:name+| w:need+| w:next+to w:notifi+| w:offlin w:offlin+mode w:only+| w:our+instal w:out+what
      w:outro w:overwr w:pacien w:para w:people+think w:pessoa w:please+| w:point w:poke w:post+|
      w:prove w:qualqu w:questi+in w:rather w:rather+than w:recurr w:refres w:renomb w:reword
      w:say+which w:school w:screen+| w:second+| w:see+what w:seed w:settin w:shown w:slot+| w:sobre
      w:solved w:staff w:stop+that w:stripe w:survey w:table+for w:talk w:templa w:texto w:that+fail
      w:that+it w:them+so w:there+| w:thermo w:they+differ w:thirty w:togeth+| w:transa w:twelve
      w:uno w:uno+| w:untang w:until w:ve+got w:versao w:video w:view w:visito w:walk w:web
      w:what+goe w:widget w:win w:win+| w:write+test w:|+app w:|+bump w:|+de w:|+each w:|+figure
      w:|+filter w:|+if w:|+lock w:|+not w:|+packag w:|+renomb w:|+reorde w:|+report w:|+reword
      w:|+scope w:|+sort w:|+stop w:|+they w:|+work
  - weight: -0.05
    features: >
      field:databases+ field:operations+ manner:sweeping+ manner:upheaval+ w:after+pastin w:algo
      w:altern w:any w:are+writte w:author+header w:base w:betwee w:calend w:catalo w:chart+on
      w:checko w:chunk+| w:clock w:coming w:contra+| w:cron w:cuenta w:develo w:device w:do+they
      w:escrib w:export w:finish+| w:forum w:full w:handle w:how+do w:i+ve w:image+in w:in+folder
      w:in+ticket w:inteir w:isso+| w:it+as w:it+in w:its w:let+people w:login+| w:mai w:many w:mas
      w:matter w:matter+| w:monoli w:my+whole w:nobody+notice w:offer w:old+one w:out w:out+at
      w:out+my w:page+is w:pager w:parent w:pastin w:pdf w:pedido w:picker w:pixel w:please w:profil
      w:pull w:refact w:resize w:row+| w:sale w:script+that w:scroll+| w:set w:shop w:shoppe
      w:should+pickin w:side w:sit w:sketch w:sort w:spec+for w:still w:stored w:swap w:table+|
      w:teste+para w:they+re w:throug+it w:throug+| w:transf w:turn+up w:unit w:up+on w:up+to
      w:we+ask w:we+ll w:what+| w:when+they w:with+their w:with+what w:work+out w:work+with
      w:write+spec w:writte+to w:you+d w:z w:|+ctrl w:|+defaul w:|+do w:|+escrib w:|+leitor w:|+look
      w:|+phone w:|+sketch w:|+troca
  - weight: -0.06
    features: >
      field:dependencies? field:user_interfaces? manner:later manner:later? w:admin w:all+| w:as
      w:ask+for w:author w:backgr w:best w:booked w:broken w:can+read w:check w:chunk w:clave
      w:client+| w:compan w:conseg w:core w:covera w:ctrl w:endpoi w:exclui w:feel+on w:fix+it
      w:forum+| w:four w:free w:how+we w:idea w:in+my w:its+own w:know+it w:large w:le w:lista+de
      w:lock w:memory w:merge w:model+| w:not+read w:of+commen w:on+each w:on+one w:one+page
      w:page+for w:pedind w:phone+| w:pickin w:pictur+| w:por w:print w:quai+dado w:que+se w:queda
      w:reorde w:role w:scenar w:send w:set+up w:somem w:storag w:storef+| w:strang w:su w:tem
      w:they w:to+achiev w:token+in w:troca w:try w:use+thi w:we+actual w:when+i w:who+has w:wipe
      w:work+| w:worksp w:year+| w:|+everyt w:|+guia w:|+let w:|+see w:|+set
  - weight: -0.07
    features: >
      act:make>requirements act:write>checks w:achiev w:agains w:al+cambia w:alumno w:approv w:back
      w:bookin w:break+| w:cambia+id w:cancel w:connec w:conta+| w:cria+tela w:d w:date w:day+|
      w:de+novo w:de+otro w:decode+| w:duplic w:expire w:fake w:hand w:happen w:have w:in+one
      w:in+our w:inside w:instal+| w:instru+| w:it+read w:it+work w:left w:leitor+de w:link+to
      w:long w:mean w:member w:module w:nas w:notice w:novo+| w:order+| w:photo w:post w:prueba
      w:readin w:save w:se w:search+| w:sessio w:sqlite w:storef w:tab w:time+out w:todo w:up
      w:user+| w:versio w:versio+| w:welcom w:whenev w:worker w:workin w:write+adr w:write+some
      w:|+all w:|+change w:|+compar w:|+custom w:|+en w:|+module w:|+my w:|+pagina w:|+split
      w:|+state w:|+user
  - weight: -0.08
    features: >
      act:examine field:testing+ longer:12 w:anothe w:answer+| w:archiv w:box w:broken+link w:con
      w:con+cada w:dato+con w:de+curso w:decode w:drop+last w:each+other w:edit w:endpoi+| w:everyo
      w:falta w:for+it w:here w:histor w:in+docume w:jwt w:layer w:let+custom w:link w:llegar
      w:llegar+ver w:login w:minute+| w:missin w:now w:now+| w:nuestr+modelo w:once+| w:other+|
      w:pictur w:proble+| w:puede w:rate w:scope w:screen w:servic w:shared w:single w:split+it
      w:start w:start+with w:state+| w:suite w:thing+| w:think w:twice w:type w:when+it w:will
      w:|+design w:|+fix w:|+from w:|+move w:|+produc w:|+remove w:|+saving w:|+search w:|+use
  - weight: -0.09
    features: >
      field:security field:security? manner:opinion manner:opinion? w:accoun+is w:anythi w:aparec
      w:calcul w:client w:cluste w:come w:commen+| w:curso w:direcc+| w:doc w:empeza+| w:event+|
      w:fix w:guest w:in+their w:isso w:kid w:let w:limit w:minute w:patien w:printi+| w:quai w:rest
      w:retry+logic w:sabe+por w:saving w:tell+me w:than w:us+| w:vez+que w:was w:which+is w:withou
      w:|+falta w:|+one w:|+printi w:|+since w:|+undo w:|+when
  - weight: -0.1
    features: >
      w:ajuste w:built w:con+lector w:conect w:conta w:delive+| w:folder+| w:group+them w:implem+it
      w:just w:log+| w:make+it w:notifi w:on+empty w:otro w:per w:plan+de w:previe w:proble w:review
      w:toggle+| w:using w:whethe+they w:write+down w:|+have w:|+rename
  - weight: -0.11
    features: >
      object:checks w:admin+| w:are+we w:bot w:case w:conseq w:conseq+| w:descon+| w:design w:direcc
      w:dispos w:else w:finish w:in+it w:know+about w:land+on w:lista w:me+| w:mira w:modelo+de
      w:move w:novo w:por+donde w:pupil w:que+entra w:row w:signed w:sincro+| w:size+| w:take+seven
      w:tell+whethe w:test w:why+| w:|+busca
  - weight: -0.12
    features: >
      act:write>term field:distributed_work? field:identity? w:cambia w:com w:differ w:down+to
      w:editor w:empeza w:explai+how w:group w:how+should w:image w:instea+of w:it+lose w:leitor
      w:messag w:mkdoc w:nao w:no+sabe w:nuestr w:of+thi w:one+| w:prepar w:printi w:reques
      w:revisa+si w:scroll w:send+| w:shorte w:show w:sin w:tela+de w:ten+minute w:they+d w:thi+|
      w:ticket+| w:upload w:what+it w:|+before w:|+is w:|+mkdoc w:|+prepar w:|+return
  - weight: -0.13
    features: >
      act:make>documents manner:wish manner:wish? w:banco w:clas w:de+pantal w:decide+what w:descon
      w:down+what w:down+| w:feel w:html w:instea w:it+on w:it+take w:label+| w:les w:me w:not+do
      w:once w:passar w:passar+por w:re w:route+| w:second w:slot w:some w:stop w:toggle w:we+could
      w:we+stop w:where+would w:|+our w:|+read w:|+settin
  - weight: -0.14
    features: >
      field:credentials field:distributed_work w:by+email w:card w:dado w:depend w:entra w:error
      w:must+not w:nada+| w:no+hay w:order w:podria w:real w:resolv w:senha w:to+log w:what+are
      w:where+it w:work w:|+can w:|+descri w:|+so
  - weight: -0.15
    features: >
      act:ask w:addres w:de w:header w:in+| w:logic w:pantal+| w:quote w:reprod w:right w:sincro
      w:undo w:what+to w:|+keep
  - weight: -0.16
    features: >
      act:ask>other field:credentials? w:busca w:direto w:docume+clas w:done w:email w:event w:form
      w:land w:lector+de w:line w:modelo w:name w:number w:reason+| w:rule w:to+do w:where
  - weight: -0.17
    features: >
      act:make>designs field:dependencies field:payments w:app w:count+is w:de+dato w:descri+it
      w:esta w:had w:id w:is+off w:lector w:model w:not w:retry w:se+entien w:stay w:|+it
  - weight: -0.18
    features: >
      act:write>requirements w:day w:index+| w:off+for w:primer w:settin+page
  - weight: -0.19
    features: >
      manner:irreversible manner:irreversible? w:all w:by+one w:dato w:end w:ever w:people+|
      w:reason w:render+| w:report w:so+we w:ticket w:usuari+| w:writte w:|+new w:|+pick w:|+where
  - weight: -0.2
    features: >
      w:could w:donde w:item+| w:nada w:other w:route w:someth w:tap w:tela w:throug
  - weight: -0.21
    features: >
      field:payments? w:can+be w:compar w:down w:give+me w:how+would w:if w:look w:phone w:revisa
      w:way+| w:|+convie w:|+revisa
  - weight: -0.22
    features: >
      w:build w:clue w:clue+what w:dashbo w:entien w:few w:label w:no+clue w:seven w:state w:take
  - weight: -0.23
    features: >
      w:entity w:entity+| w:folder w:go+throug w:helper w:index w:it+down w:line+| w:off+by w:paragr
      w:paragr+| w:why w:with+no w:|+querem
  - weight: -0.24
    features: >
      w:are w:candid w:file+when w:local+file w:make+them w:pantal w:pull+in w:querem
      w:releas+candid w:tv w:xml w:xml+import w:|+say
  - weight: -0.25
    features: >
      field:performance? w:for+me w:has w:spec w:two
  - weight: -0.26
    features: >
      act:compare>other act:write>decisions object:designs w:item w:year
  - weight: -0.27
    features: >
      act:compare manner:wish+ w:accoun w:remind w:test+helper w:vez w:whatev w:whethe w:|+go
  - weight: -0.28
    features: >
      act:devise>other field:testing field:testing? w:be w:ou w:thing w:whole w:|+build
  - weight: -0.29
    features: >
      last:examine w:conten w:first w:is w:produc w:server w:ten
  - weight: -0.3
    features: >
      last:devise manner:and_build_it manner:and_build_it? w:do w:should w:unused
  - weight: -0.31
    features: >
      field:product_planning field:product_planning? mood:statement w:out+| w:requis+| w:run
      w:usuari w:|+no
  - weight: -0.32
    features: >
      object:decisions w:checkl+for w:delive w:run+tour w:tour w:tour+for w:ver w:|+how
  - weight: -0.33
    features: >
      w:convie w:size w:split
  - weight: -0.34
    features: >
      w:empty w:search
  - weight: -0.35
    features: >
      last:make w:can+not w:contra w:one w:plan w:so+that w:tutori
  - weight: -0.36
    features: >
      w:can w:checkl w:over w:ve
  - weight: -0.37
    features: >
      w:first+run w:pick
  - weight: -0.38
    features: >
      w:hour w:off w:render w:|+delete
  - weight: -0.39
    features: >
      w:hay w:must w:nota
  - weight: -0.4
    features: >
      field:accessibility w:would
  - weight: -0.41
    features: >
      w:lose
  - weight: -0.42
    features: >
      w:step+|
  - weight: -0.43
    features: >
      act:devise field:mobile? w:count w:requis w:trying w:when
  - weight: -0.46
    features: >
      w:would+you
  - weight: -0.48
    features: >
      w:explic w:|+explic
  - weight: -0.49
    features: >
      w:new+user
  - weight: -0.5
    features: >
      w:local w:nota+de w:way
  - weight: -0.53
    features: >
      act:examine>documents field:accessibility?
  - weight: -0.54
    features: >
      w:docstr
  - weight: -0.57
    features: >
      act:examine>term w:delete w:do+|
  - weight: -0.58
    features: >
      object:requirements w:guided w:log
  - weight: -0.6
    features: >
      w:for+new w:return
  - weight: -0.62
    features: >
      w:custom
  - weight: -0.64
    features: >
      w:by
  - weight: -0.66
    features: >
      w:import
  - weight: -0.71
    features: >
      w:go
  - weight: -0.74
    features: >
      w:featur
  - weight: -0.88
    features: >
      w:you
  - weight: -1.13
    features: >
      mood:question
