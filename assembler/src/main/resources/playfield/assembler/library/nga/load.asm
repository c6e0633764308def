; Lets a .xex fill Banks. The file loads a Window and a state here, points INITAD at `ngaLoadShow`,
; and then loads into the Window.

.section root
ngaLoadWindow .res 1
state   .res 1
.ends

.macro showLoaded count
.if count > 0
        cmp #count - 1
        jne @other
        nga.showAt count - 1
        rts
@other  showLoaded count - 1
.endif
.endm

.proc ngaLoadShow, root
        lda ngaLoadWindow
        ldx state
        showLoaded nga.windows
        rts
.endp
