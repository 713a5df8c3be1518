"""The four games. Each has a folder with the same file names, and hands over one kit."""

from tachos_edu.core.kit import list_games
from tachos_edu.games.cero.kit import CeroKit
from tachos_edu.games.hacer.kit import HacerKit
from tachos_edu.games.plain.kit import kit_for_class
from tachos_edu.games.rivales.kit import RivalesKit
from tachos_edu.games.tachos.kit import TachosKit

list_games(TachosKit(), CeroKit(), RivalesKit(), HacerKit(), others=kit_for_class)
