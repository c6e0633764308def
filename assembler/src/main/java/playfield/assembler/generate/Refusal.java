package playfield.assembler.generate;

import static java.util.Objects.requireNonNull;

import playfield.assembler.finding.Code;

/** Why a generator cannot write its Module. */
final class Refusal extends RuntimeException {
    final Code code;

    Refusal(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    String reason() {
        return requireNonNull(getMessage());
    }
}
