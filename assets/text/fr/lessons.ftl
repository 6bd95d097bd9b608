lesson-title = { $lesson ->
   *[rules] Les règles
    [notes] Les notes
    [hidden-singles] La seule place
    [naked-singles] Le seul qui va
    [looking-ahead] Un coup d’avance
    [locked-digits] Pointage et réservation
    [naked-sets] Paires et triplets nus
    [fish] X-wing et espadon
    [hidden-sets] Paires et triplets cachés
    [strong-links] Gratte-ciel et cerf-volant
    [wings] XY-wing et XYZ-wing
    [unique-rectangles] Rectangles uniques
    [large-wings] Grands wings
    [bug] BUG
    [chains] Chaînes
    [forcing-chains] Chaînes forcées
    [finned-fish] Poissons à nageoires
    [w-wings] W-wing
    [more-rectangles] D’autres rectangles
    [colouring] Coloriage
    [sue-de-coq] Sue de Coq
    [odd-fish] Franken et mutants
    [almost-locked-sets] Ensembles presque clos
    [grouped-chains] Chaînes groupées
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Il faut chaque chiffre une fois dans chaque ligne, chaque colonne et chaque bloc.
        [pictures] Il faut chaque image une fois dans chaque ligne, chaque colonne et chaque bloc.
    }
    [notes] Les notes rappellent ce qui peut encore aller dans une case.
    [hidden-singles] Si une chose n’a plus qu’une place dans une ligne, une colonne ou un bloc, elle y va.
    [naked-singles] Si une seule chose peut encore aller dans une case, elle y va.
    [looking-ahead] Savoir à peu près où va une chose peut ne lui laisser qu’une place ailleurs.
    [locked-digits] Si une chose doit aller là où une rangée croise un bloc, elle est exclue du reste des deux.
    [naked-sets] Dans une ligne, une colonne ou un bloc, deux cases qui n’ont que les deux mêmes notes prennent ces deux chiffres. Les autres cases les perdent. De même avec trois ou quatre cases et chiffres.
    [fish] Si, sur deux lignes, un chiffre ne va que dans les deux mêmes colonnes, il est exclu du reste de ces colonnes. L’inverse marche aussi. Trois rangées font un espadon, quatre une méduse.
    [hidden-sets] Si deux chiffres ne vont que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils les occupent. Les autres notes y sont exclues. De même avec trois ou quatre chiffres et cases.
    [strong-links] Un chiffre n’a que deux places dans une ligne, une colonne ou un bloc ? C’est un lien fort. Si un bout d’un lien exclut un bout d’un autre, le chiffre est à l’un des deux bouts restants.
    [wings] Pars d’une case à deux ou trois notes. Si chacune envoie le même chiffre dans une case d’un petit groupe, il est exclu de toute case qui partage ligne, colonne ou bloc avec tout le groupe.
    [unique-rectangles] Prends quatre cases sur deux lignes, deux colonnes et deux blocs. Avec deux chiffres seulement, on pourrait les échanger. La solution est unique, donc une des quatre reçoit autre chose.
    [large-wings] Trois cases d’une ligne, d’une colonne ou d’un bloc avec quatre notes en tout n’en ont qu’une de trop. Une case proche qui a deux de ces notes peut la leur ôter. La paire alignée est une cousine rare.
    [bug] BUG veut dire « bivalue universal grave » : deux notes par case, chacune deux fois par ligne, colonne et bloc. Cela ne donne jamais une solution unique, donc une note qui casse ce motif est juste.
    [chains] Suppose qu’une note est fausse, et suis ce que cela impose, lien par lien. Si une autre note doit alors être juste, l’une des deux l’est. Barre ce qu’elles excluent toutes les deux.
    [forcing-chains] Suis chaque note d’une case, ou chaque place d’un chiffre : ce qui est commun à tous les cas est vrai. Ou suis une note jusqu’à enfreindre une règle : elle est alors fausse.
    [finned-fish] Un poisson peut avoir des places en plus dans un bloc : ses nageoires. Soit une nageoire a raison, soit le poisson. Ce que les deux cas excluent disparaît.
    [w-wings] Deux cases ont les deux mêmes notes. Si toutes deux prenaient l’une, elle n’aurait plus de place quelque part. Donc une des cases prend l’autre.
    [more-rectangles] Un rectangle aux deux chiffres échangeables peut se cacher derrière d’autres notes, ou dans des cases que tu as remplies. Seul un chiffre donné le rend sûr.
    [colouring] Si un chiffre a deux places dans une ligne, une colonne ou un bloc, donne-leur deux couleurs, puis continue. Une couleur a raison partout, l’autre nulle part.
    [sue-de-coq] Là où une rangée croise un bloc, des cases ont des notes de trop. Si d’autres cases de la rangée et du bloc en ont besoin, tous ces chiffres sont pris.
    [odd-fish] Un poisson n’exige pas de rangées parallèles. Si les places d’un chiffre dans des lignes, colonnes ou blocs tiennent dans autant d’autres, elles l’y épuisent.
    [almost-locked-sets] Des cases d’une ligne, d’une colonne ou d’un bloc avec une seule note de trop sont presque closes. Si elles perdent un chiffre, elles prennent tous les autres.
    [grouped-chains] Un maillon n’est pas forcément une case. Il suffit qu’un chiffre aille dans l’une de quelques cases, si chacune exclut le maillon suivant.
}

lesson-task = { $lesson ->
    [naked-sets] Trouve une paire, un triplet ou un quadruplet nus. Barre leurs chiffres ailleurs dans la ligne, la colonne ou le bloc.
    [fish] Trouve un X-wing, un espadon ou une méduse. Barre les notes que cela exclut.
    [hidden-sets] Trouve une paire, un triplet ou un quadruplet cachés. Barre les autres notes de ces cases.
    [strong-links] Trouve des liens forts d’un même chiffre, mis bout à bout. Barre les notes que les deux extrémités excluent.
    [wings] Trouve un XY-wing ou un XYZ-wing. Barre les notes qu’il exclut.
    [unique-rectangles] Trouve un rectangle ou une boucle de cases où deux chiffres pourraient s’échanger. Barre les notes qui le permettraient.
    [large-wings] Trouve un wing de quatre ou cinq cases. Barre les notes qu’il exclut.
    [bug] Trouve les cases à plus de deux notes. Barre les notes qui en laisseraient deux dans chaque case.
   *[chains] { $action ->
       *[remove] Trouve une chaîne, et barre les notes qu’elle exclut.
        [place] Trouve une chaîne qui impose un chiffre, et mets ce chiffre.
    }
}

lesson-then-where = { $look } Alors, où va { $digit } ?
lesson-then = { $action ->
   *[remove] { $look } Barre les notes que cela exclut.
    [place] { $look } Mets le chiffre que cela prouve.
}
lesson-right = Oui, c’est ça !
lesson-all-done = Bravo ! Tu sais le faire.
lesson-on = Suite
lesson-play = Jouer
lesson-skip = Passer

lesson-notes-task = Choisis tout ce qui peut encore aller dans la case marquée.
lesson-notes-look = Regarde la ligne, la colonne et le bloc de la case marquée. Qu’y a-t-il déjà ?
lesson-notes-why = Sa ligne, sa colonne et son bloc ont déjà { $taken }. Il reste { $left } : voilà quoi noter.

rule = { $style ->
   *[numbers] { $house ->
       *[row] Chaque ligne a chaque chiffre une fois.
        [column] Chaque colonne a chaque chiffre une fois.
        [box] Chaque bloc a chaque chiffre une fois.
    }
    [pictures] { $house ->
       *[row] Chaque ligne a chaque image une fois.
        [column] Chaque colonne a chaque image une fois.
        [box] Chaque bloc a chaque image une fois.
    }
}
demo-move = Appuie sur la case vide, puis sur { $digit }.
demo-your-turn = À toi ! Commence par cette case vide.
