package playfield.assembler.burn;

import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.targetfile.Encoding;
import playfield.assembler.targetfile.TargetFormat;

/** What the user asks of a build's first file, over the Project's own word. */
public record FormatChoice(Optional<TargetFormat> format, OptionalInt lineLength) {
    public static final FormatChoice NONE = new FormatChoice(Optional.empty(), OptionalInt.empty());

    Encoding over(Encoding own) {
        return new Encoding(format.orElse(own.format()), lineLength.orElse(own.lineLength()), own.fill());
    }
}
