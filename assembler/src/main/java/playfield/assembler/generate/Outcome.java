package playfield.assembler.generate;

import java.util.List;
import playfield.assembler.finding.Code;

/**
 * What one run of a generator gave.
 *
 * @param text the Module; empty if there is none
 */
record Outcome(String text, List<Remark> remarks) {
    /**
     * A finding that is yet to be put at its call.
     *
     * @param script the path of the script that it arose in; empty if none
     * @param line where in that script, from 1 like the column
     */
    record Remark(Code code, String message, String script, int line, int column) {
        Remark(Code code, String message) {
            this(code, message, "", 0, 0);
        }
    }

    static Outcome refused(Code code, String message) {
        return new Outcome("", List.of(new Remark(code, message)));
    }
}
