package playfield.workspace.imported;

import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;

/** A symbol file that is damaged, or that was made for another executable. */
final class UnusableException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Code code;
    private final int line;

    private UnusableException(Code code, String cause, int line) {
        super(cause);
        this.code = code;
        this.line = line;
    }

    static UnusableException damaged(String cause, int line) {
        return new UnusableException(Code.SYMBOLS_UNREADABLE, cause, line);
    }

    static UnusableException stale(String cause, int line) {
        return new UnusableException(Code.SYMBOLS_STALE, "it is from another build of the executable: " + cause, line);
    }

    boolean isStale() {
        return code == Code.SYMBOLS_STALE;
    }

    Finding findingIn(SourceFile file) {
        return Sources.finding(code, "`" + file.name() + "` is not used, as " + getMessage(), Sources.line(file, line));
    }
}
