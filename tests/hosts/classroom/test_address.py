"""The address in the QR code, on a Windows laptop with a VPN and a cable as well as Wi-Fi."""

from ifaddr import IP, Adapter

from tachos_edu.hosts.classroom import network, qr
from tests.support.classes import LocalClass


def test_the_likeliest_address_is_shown_and_the_teacher_can_choose_another(monkeypatch):
    laptop = {
        "PANGP Virtual Ethernet Adapter Secure": "10.0.0.9",
        "Intel(R) Ethernet Connection I219-V": "10.1.1.5",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.88.20",
        "Software Loopback Interface 1": "127.0.0.1",
    }

    def adapters():
        for name, address in laptop.items():
            yield Adapter(name, name, [IP(("fe80::1", 0, 7), 64, name), IP(address, 24, name)])

    monkeypatch.setattr(network.ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(qr, "picture", lambda url, label: f"QR {url}")
    local = LocalClass()
    local.room.where = network.Whereabouts("0.0.0.0", 8430)

    def shows(address):
        code = f"QR http://{address}:8430/?code={local.code}"
        return all(code in page.settle().text for page in (local.teacher, local.projector))

    assert shows("192.168.88.20")
    local.teacher.tap("toggle_help")
    assert local.teacher.offers("use_address") == ["192.168.88.20", "10.1.1.5", "10.0.0.9"]
    local.teacher.tap("use_address", "10.1.1.5")
    assert shows("10.1.1.5")
    del laptop["Intel(R) Ethernet Connection I219-V"]
    local.room.time_passes()
    assert shows("192.168.88.20")
