package playfield.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.documents.FileNames;
import playfield.documents.Listing;

class TreeModelTest {
    @Test
    void foldersComeFirstAndStayOpenAsFilesCome(@TempDir Path folder) throws IOException {
        Path art = Files.createDirectory(folder.resolve("zart"));
        for (String name : List.of("B.asm", "a.asm", "main.ngp", ".hidden", "zart/ship.asm")) {
            Files.createFile(folder.resolve(name));
        }
        var model = new TreeModel();
        model.show(Listing.of(folder));
        model.item(art).orElseThrow().setExpanded(true);
        Files.createFile(folder.resolve("c.asm"));
        model.show(Listing.of(folder));
        assertThat(model.root().getChildren())
                .extracting(item -> FileNames.of(item.getValue()))
                .containsExactly("zart", "main.ngp", "a.asm", "B.asm", "c.asm");
        assertThat(model.item(art).orElseThrow().isExpanded()).isTrue();
    }
}
