package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import playfield.documents.Drafts;
import playfield.documents.FileNames;
import playfield.settings.Store;

/** Reads JSON both as settings, which are then changed and written, and as a draft of unsaved text. */
final class SettingsTarget implements Target {
    private static final List<String> NAMES = List.of("theme", "size", "flag", "tabs");

    @Override
    public List<byte[]> seeds() {
        return Stream.of("""
                {"version": 1, "theme": "dark", "size": 13, "flag": true, "tabs": ["/a/b.asm", "c\\u00e9"], "new": {"a": [[1e3]]}}
                """, """
                {"version": 1, "owner": "00000000-0000-0000-0000-000000000000", "file": "/a/b.asm", "project": "",
                 "charset": "UTF-8", "base": "x", "text": "nop\\n"}
                """).map(text -> text.getBytes(UTF_8)).toList();
    }

    @Override
    public void read(byte[] input) throws IOException {
        try (var drafts = new Drafts(FileNames.folderOf(Scratch.file("drafts/a.json", input)))) {
            Target.require(drafts.orphans().size() <= 1, "a file holds one draft at most");
        }
        Path file = Scratch.file("settings.json", input);
        Store store = Store.open(file, complaint -> {});
        for (String name : NAMES) {
            store.text(name, "");
            store.number(name, 0);
            store.flag(name, false);
            store.paths(name);
        }
        store.put("theme", "light");
        store.flush();
        Target.require(Store.open(file, complaint -> {}).text("theme", "").equals("light"), "a change is kept");
    }
}
