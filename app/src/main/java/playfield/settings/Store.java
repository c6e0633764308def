package playfield.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playfield.documents.FileNames;
import playfield.workspace.files.AtomicFile;
import playfield.workspace.files.FileProblems;

/**
 * Named values in a JSON file, written in the background soon after a change. A value of the wrong type reads as
 * absent, and names that this release does not know are kept.
 */
public final class Store {
    private static final int VERSION = 1;
    private static final long WRITE_DELAY_MILLIS = 300;

    private final @Nullable Path file;
    private final Consumer<String> complain;
    private final JsonObject values;
    private final Object writing = new Object();
    private boolean changed;
    private boolean failing;

    private Store(@Nullable Path file, JsonObject values, Consumer<String> complain) {
        this.file = file;
        this.values = values;
        this.complain = complain;
    }

    /** A store that is never written. */
    public static Store inMemory() {
        return new Store(null, new JsonObject(), message -> {});
    }

    /**
     * Reads a store. A damaged file is set aside, and the store starts empty.
     *
     * @param complain told, on any thread, of a damaged file or a failed write
     */
    public static Store open(Path file, Consumer<String> complain) {
        if (!Files.exists(file)) {
            return new Store(file, new JsonObject(), complain);
        }
        try {
            if (JsonParser.parseString(Files.readString(file)) instanceof JsonObject read) {
                return new Store(file, read, complain);
            }
        } catch (CharacterCodingException | JsonParseException damaged) {
            return setAside(file, complain);
        } catch (IOException e) {
            complain.accept("Could not read " + file + ": " + FileProblems.cause(e) + ". Settings will not be kept.");
            return inMemory();
        }
        return setAside(file, complain);
    }

    private static Store setAside(Path file, Consumer<String> complain) {
        Path aside = file.resolveSibling(file.getFileName() + ".damaged");
        try {
            Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            complain.accept(file + " is damaged, and could not be set aside: " + FileProblems.cause(e) + ".");
            return inMemory();
        }
        complain.accept("Damaged settings were set aside as " + aside + ". The defaults are in use.");
        return new Store(file, new JsonObject(), complain);
    }

    public synchronized String text(String name, String absent) {
        return values.get(name) instanceof JsonPrimitive value && value.isString() ? value.getAsString() : absent;
    }

    public synchronized int number(String name, int absent) {
        return values.get(name) instanceof JsonPrimitive value && value.isNumber() ? (int) value.getAsDouble() : absent;
    }

    public synchronized boolean flag(String name, boolean absent) {
        return (values.get(name) instanceof JsonPrimitive value && value.isBoolean()) ? value.getAsBoolean() : absent;
    }

    public synchronized List<String> list(String name) {
        return values.get(name) instanceof JsonArray array
                ? array.asList().stream()
                        .filter(JsonElement::isJsonPrimitive)
                        .map(JsonElement::getAsString)
                        .toList()
                : List.of();
    }

    /** A list of paths, less any that this platform cannot spell. */
    public List<Path> paths(String name) {
        return list(name).stream()
                .flatMap(text -> FileNames.parse(text).stream())
                .toList();
    }

    public void putPaths(String name, List<Path> paths) {
        put(name, paths.stream().map(Path::toString).toList());
    }

    public void put(String name, String value) {
        put(name, new JsonPrimitive(value));
    }

    public void put(String name, int value) {
        put(name, new JsonPrimitive(value));
    }

    public void put(String name, boolean value) {
        put(name, new JsonPrimitive(value));
    }

    public void put(String name, List<String> value) {
        var array = new JsonArray();
        value.forEach(array::add);
        put(name, array);
    }

    private synchronized void put(String name, JsonElement value) {
        if (!value.equals(values.get(name))) {
            values.add(name, value);
            if (!changed) {
                changed = true;
                CompletableFuture.delayedExecutor(WRITE_DELAY_MILLIS, TimeUnit.MILLISECONDS)
                        .execute(this::flush);
            }
        }
    }

    /** Writes now what is still to be written, which includes whatever a failed write held. */
    public void flush() {
        synchronized (writing) {
            String json = takeChanges();
            if (json == null || file == null) {
                return;
            }
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                AtomicFile.write(file, json.getBytes(UTF_8));
                failing = false;
            } catch (IOException e) {
                if (!failing) {
                    complain.accept("Could not write " + file + ": " + FileProblems.cause(e) + ".");
                }
                failing = true;
            }
        }
    }

    private synchronized @Nullable String takeChanges() {
        if (!changed && !failing) {
            return null;
        }
        changed = false;
        values.addProperty("version", VERSION);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(values) + "\n";
    }
}
