from sandtui.core.saving import replacing


def test_two_files_can_be_on_their_way_to_one_folder(tmp_path):
    with replacing(tmp_path / "a.gif") as picture:
        picture.write(b"picture")
        with replacing(tmp_path / "a.txt") as scan:
            scan.write(b"scan")
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert files == {"a.gif": b"picture", "a.txt": b"scan"}
