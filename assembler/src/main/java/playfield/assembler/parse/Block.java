package playfield.assembler.parse;

import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.source.Span;

/** A block that is open, with what holds inside it. It starts as a copy of the block around it. */
final class Block {
    enum Kind {
        TOP("", "", Code.STRAY_ENDS, Code.STRAY_ENDS),
        SECTION(".section", ".ends", Code.OPEN_SECTION, Code.STRAY_ENDS),
        PROC(".proc", ".endp", Code.OPEN_PROC, Code.STRAY_ENDP),
        MACRO(".macro", ".endm", Code.OPEN_MACRO, Code.STRAY_ENDM),
        NAMESPACE(".namespace", ".endns", Code.OPEN_NAMESPACE, Code.STRAY_ENDNS),
        CHARSET(".charset", ".endch", Code.OPEN_CHARSET, Code.STRAY_ENDCH),
        IF(".if", ".endif", Code.OPEN_IF, Code.STRAY_BRANCH),
        MATCH(".match", ".endmatch", Code.OPEN_MATCH, Code.STRAY_ENDMATCH);

        final String opener;
        final String closer;
        final Code leftOpen;
        final Code stray;

        Kind(String opener, String closer, Code leftOpen, Code stray) {
            this.opener = opener;
            this.closer = closer;
            this.leftOpen = leftOpen;
            this.stray = stray;
        }
    }

    final Kind kind;
    final Span span;
    final @Nullable Block parent;
    final int depth;
    Scope scope;

    /** Where statements go; null where none may stand. */
    @Nullable
    Body body;

    /** The Proc that the block lies in. */
    @Nullable
    Body proc;

    @Nullable
    LocalLabels locals;

    LocalLabels.@Nullable Branch branch;

    /** For {@code .if} and {@code .match}, the jumps that are still to be aimed. */
    @Nullable
    Fork fork;

    Block(Span span) {
        this.kind = Kind.TOP;
        this.span = span;
        this.parent = null;
        this.depth = 0;
        this.scope = Scope.top();
    }

    Block(Kind kind, Span span, Block parent) {
        this.kind = kind;
        this.span = span;
        this.parent = parent;
        this.depth = parent.depth + 1;
        this.scope = parent.scope;
        this.body = parent.body;
        this.proc = parent.proc;
        this.locals = parent.locals;
        this.branch = parent.branch;
    }

    boolean inMacro() {
        return body != null && body.isMacro();
    }

    /** The innermost open block of a kind, this one included. */
    @Nullable
    Block enclosing(Kind wanted) {
        Block block = this;
        while (block != null && block.kind != wanted) {
            block = block.parent;
        }
        return block;
    }
}
