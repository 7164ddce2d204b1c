<?php
/** Core's files are linked, not copied, so left alone they would look for wp-config.php beside their originals. */

define('ABSPATH', $_SERVER['DOCUMENT_ROOT'] . '/');
