package playfield.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import playfield.documents.TrackedFile;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.QuickPick;

/** Keeps a file that is not UTF-8 read-only until the user names its encoding, and then offers to convert it. */
public final class Encodings {
    private static final String TOPIC = "encoding";
    private static final List<Map.Entry<String, String>> USUAL = List.of(
            Map.entry("windows-1252", "Western European"),
            Map.entry("windows-1250", "Central European"),
            Map.entry("windows-1251", "Cyrillic"),
            Map.entry("ISO-8859-1", "Western European; keeps any byte as it is"),
            Map.entry("ISO-8859-2", "Central European"),
            Map.entry("IBM437", "DOS"),
            Map.entry("IBM852", "DOS, Central European"),
            Map.entry("UTF-16LE", "Windows Unicode"),
            Map.entry("UTF-16BE", "Unicode, big end first"));

    private Encodings() {}

    public static void install(Workbench bench) {
        bench.editors()
                .addFeature(editor -> editor.document()
                        .file()
                        .ifPresent(file ->
                                editor.watch(editor.document().format(), format -> advise(bench, editor, file))));
    }

    private static void advise(Workbench bench, Editor editor, TrackedFile file) {
        var choose = new Choice("Choose Encoding…", () -> choose(bench, editor, file));
        String charset = file.known().charset().name();
        if (!editor.area().isEditable()) {
            editor.showBanner(
                    TOPIC,
                    "This file is not " + charset + " text. It is read-only until you choose its encoding.",
                    choose);
        } else if (file.known().charset().equals(UTF_8)) {
            editor.hideBanner(TOPIC);
        } else {
            editor.showBanner(
                    TOPIC,
                    "This file is " + charset + ", and the assembler reads only UTF-8 from disk.",
                    new Choice("Convert to UTF-8", () -> bench.saves().saveAsUtf8(editor)),
                    choose);
        }
    }

    private static void choose(Workbench bench, Editor editor, TrackedFile file) {
        List<QuickPick.Item> items = new ArrayList<>();
        for (Map.Entry<String, String> encoding : USUAL) {
            items.add(new QuickPick.Item(encoding.getKey(), encoding.getValue(), () -> {
                if (file.known().readAs(Charset.forName(encoding.getKey())).isSound()) {
                    editor.document().load(file.known().readAs(Charset.forName(encoding.getKey())));
                } else {
                    bench.dialogs().notice(editor.id().fileName() + " is not " + encoding.getKey() + " text.");
                }
            }));
        }
        bench.saves()
                .confirm(
                        List.of(editor),
                        () -> bench.dialogs().pick("Encoding of " + editor.id().fileName(), items));
    }
}
