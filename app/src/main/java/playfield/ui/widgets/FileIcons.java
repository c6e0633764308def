package playfield.ui.widgets;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import playfield.documents.FileNames;

/** The icon of each kind of file. */
public final class FileIcons {
    private FileIcons() {}

    public static Ikon of(String fileName) {
        return switch (FileNames.extension(fileName)) {
            case "ngp" -> MaterialDesignP.PACKAGE_VARIANT_CLOSED;
            case "asm" -> MaterialDesignF.FILE_CODE_OUTLINE;
            case "xex", "obx", "com", "bin" -> MaterialDesignC.CHIP;
            case "atr", "car" -> MaterialDesignF.FLOPPY;
            default -> MaterialDesignF.FILE_OUTLINE;
        };
    }
}
