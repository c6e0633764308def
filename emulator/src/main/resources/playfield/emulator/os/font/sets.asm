; The two character sets, in the order of the screen's codes. Upright strokes are two
; pixels wide, because a television shows a single one as a colour.

.section absolute at CHARSET1, root, readonly
standardSet
        signGlyphs
        capitalGlyphs
        shapeGlyphs
        arrowGlyphs
        diamondGlyph
        smallLetterGlyphs
        spadeGlyph
        lastGlyphs
        .assert standardSet.runtimeSectionSize == 1024
.ends

.section absolute at CHARSET2, root, readonly
internationalSet
        signGlyphs
        capitalGlyphs
        accentedGlyphs
        arrowGlyphs
        invertedExclamationGlyph
        smallLetterGlyphs
        capitalUmlautGlyph
        lastGlyphs
        .assert internationalSet.runtimeSectionSize == 1024
.ends
