package playfield.workspace.imported;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playfield.assembler.source.SourceFile;

/** The entries of ld65's debug file, by kind and by number. */
final class DbgTables {
    private static final int FORMAT = 2;

    private final Map<String, Map<Integer, DbgEntry>> tables = new HashMap<>();

    DbgTables(SourceFile file) throws UnusableException {
        DbgEntry version = DbgEntry.parse(file.line(1), 1);
        if (!version.kind().equals("version") || version.number("major") != FORMAT) {
            throw UnusableException.damaged("it is not in version " + FORMAT + " of ld65's format", 1);
        }
        for (int place = 2; place <= file.lineCount(); place++) {
            String line = file.line(place).strip();
            if (!line.isEmpty()) {
                DbgEntry entry = DbgEntry.parse(line, place);
                tables.computeIfAbsent(entry.kind(), kind -> new TreeMap<>()).put(entry.number("id", 0), entry);
            }
        }
        for (DbgEntry counts : all("info")) {
            for (String kind : List.of("seg", "sym")) {
                if (all(kind).size() < counts.number(kind, 0)) {
                    throw UnusableException.damaged("it is cut short", file.lineCount());
                }
            }
        }
    }

    Collection<DbgEntry> all(String kind) {
        return tables.getOrDefault(kind, Map.of()).values();
    }

    /** The entry that another names in the field of that kind's name. */
    DbgEntry of(DbgEntry user, String kind) throws UnusableException {
        return of(user, kind, user.number(kind));
    }

    DbgEntry of(DbgEntry user, String kind, int id) throws UnusableException {
        DbgEntry entry = tables.getOrDefault(kind, Map.of()).get(id);
        if (entry == null) {
            throw user.fault("names " + kind + " " + id + ", which is not in the file");
        }
        return entry;
    }
}
