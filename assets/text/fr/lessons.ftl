lesson-title = { $lesson ->
   *[rules] Les règles
    [notes] Les notes
    [hidden-singles] Singletons cachés
    [naked-singles] Singletons nus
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
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Il faut chaque chiffre une fois dans chaque ligne, chaque colonne et chaque bloc. S’il ne reste qu’une case vide, tu sais quoi y mettre.
        [pictures] Il faut chaque image une fois dans chaque ligne, chaque colonne et chaque bloc. S’il ne reste qu’une case vide, tu sais quoi y mettre.
    }
    [notes] { $style ->
       *[numbers] Les notes sont de petits chiffres qui rappellent ce qui peut aller dans une case. Ne note pas ce qui est déjà dans sa ligne, sa colonne ou son bloc.
        [pictures] Les notes sont de petites images qui rappellent ce qui peut aller dans une case. Ne note pas ce qui est déjà dans sa ligne, sa colonne ou son bloc.
    }
    [hidden-singles] { $style ->
       *[numbers] Choisis un chiffre qui manque dans un bloc, une ligne ou une colonne. Barre les cases où il ne peut pas aller. S’il en reste une seule, c’est sa place.
        [pictures] Choisis une image qui manque dans un bloc, une ligne ou une colonne. Barre les cases où elle ne peut pas aller. S’il en reste une seule, c’est sa place.
    }
    [naked-singles] Choisis une case vide. Regarde sa ligne, sa colonne et son bloc. S’ils ont tous les chiffres sauf un, c’est lui qui va dans la case.
    [looking-ahead] Parfois, tu sais à peu près où va un chiffre : dans une rangée d’un bloc, ou dans deux cases partagées avec un autre. Cela peut suffire à ne laisser qu’une place ailleurs.
    [locked-digits] Si, dans un bloc, un chiffre ne va que sur une rangée, il est exclu du reste de la rangée. Si, sur une rangée, il ne va que dans un bloc, il est exclu du reste du bloc.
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
}

lesson-task = { $lesson ->
    [rules] Trouve une ligne, une colonne ou un bloc avec une seule case vide, et remplis-la.
    [notes] Note tout ce qui peut encore aller dans la case marquée.
    [hidden-singles] { $style ->
       *[numbers] Trouve un chiffre qui n’a qu’une place dans un bloc, une ligne ou une colonne, et mets-le.
        [pictures] Trouve une image qui n’a qu’une place dans un bloc, une ligne ou une colonne, et mets-la.
    }
    [naked-singles] Trouve une case où un seul chiffre peut aller, et remplis-la.
    [looking-ahead] Trouve la place d’un chiffre en pensant un coup à l’avance, et mets-le.
    [locked-digits] Trouve un chiffre enfermé dans une rangée d’un bloc. Barre les notes que cela exclut.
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
