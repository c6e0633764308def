package playfield.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private final List<String> complaints = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void valuesComeBackAndALaterReleasesNamesAreKept() throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.json"), "{\"version\": 9, \"later\": {\"a\": 1}, \"size\": \"big\"}");
        Store store = Store.open(file, complaints::add);
        assertThat(store.number("size", 14)).isEqualTo(14);
        store.put("size", 20);
        store.flush();
        assertThat(Store.open(file, complaints::add).number("size", 14)).isEqualTo(20);
        assertThat(file).content().contains("later");
        assertThat(complaints).isEmpty();
    }

    @Test
    void aDamagedFileIsSetAsideWhole() throws IOException {
        for (String damaged : List.of("{\"size\": 2", "[1]", "", "\0\0")) {
            Path file = Files.writeString(folder.resolve("s.json"), damaged);
            assertThat(Store.open(file, complaints::add).number("size", 14)).isEqualTo(14);
            assertThat(Files.readString(folder.resolve("s.json.damaged"))).isEqualTo(damaged);
        }
        assertThat(complaints).hasSize(4).allMatch(words -> words.contains("set aside"));
    }

    @Test
    void whatAFailedWriteHeldIsWrittenOnceThatIsPossible() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("settings"));
        Path file = obstacle.resolve("s.json");
        Store store = Store.open(file, complaints::add);
        store.put("size", 20);
        store.flush();
        Files.delete(obstacle);
        store.flush();
        assertThat(Store.open(file, complaints::add).number("size", 14)).isEqualTo(20);
        assertThat(complaints).singleElement().asString().startsWith("Could not write");
    }
}
