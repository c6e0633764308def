package playfield.ui.language;

import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import playfield.workspace.language.Suggestion;

/** The icon and the colour of each sort of name. */
public final class KindIcons {
    private KindIcons() {}

    public static Ikon of(Suggestion.Kind kind) {
        return switch (kind) {
            case INSTRUCTION -> MaterialDesignC.CHIP;
            case KEYWORD -> MaterialDesignC.CODE_BRACES;
            case FILE -> MaterialDesignF.FILE_OUTLINE;
            case PROC -> MaterialDesignF.FUNCTION;
            case LABEL -> MaterialDesignL.LABEL_OUTLINE;
            case TEMPORARY -> MaterialDesignV.VARIABLE;
            case CONSTANT -> MaterialDesignE.EQUAL;
            case MACRO -> MaterialDesignP.PUZZLE_OUTLINE;
        };
    }

    public static String styleClass(Suggestion.Kind kind) {
        return "kind-" + kind.name().toLowerCase(Locale.ROOT);
    }
}
